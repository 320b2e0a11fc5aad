"""The subcommands of `solo`, one module each."""
