"""The only code that knows Flask and Socket.IO."""
