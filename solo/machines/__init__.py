"""The `transitions` machines that drive play. Nothing else assigns one of their states."""

from solo.machines.charts import CHARTS, CLOCK, LIFE, MORALE, ROUND, STAGE, TURN
from solo.machines.driver import Chart, Driver, Step

__all__ = ["CHARTS", "CLOCK", "LIFE", "MORALE", "ROUND", "STAGE", "TURN", "Chart", "Driver", "Step"]
