"""The ten Events, one to a module. `dispatch` finds the right one."""
