"""A season in a country: days, roads, jobs, a company and those who remember it. See docs/countries.md.

Each step is shown as a generated scene, so the story plays it as it would any other.
"""

from solo.campaign.flow import step

__all__ = ["step"]
