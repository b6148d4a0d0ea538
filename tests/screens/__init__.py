"""Every screen and state, held still to be photographed and checked.

The real table makes each state on a made-up clock, and the real page draws it. Only the socket
between them and the page's timers are stand-ins, so no state runs out while it is looked at.
"""
