"""What the host asks of the laptop it runs on: its console, browser, folders and sleep."""
