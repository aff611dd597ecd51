"""The numbers that balance the rules."""

from typing import Annotated

from pydantic import Field

from tallytale.content import Fixed
from tallytale.worlds.campus.content.fields import Meals, Points

_Exp = Annotated[int, Field(ge=0, le=1000)]
_Divisor = Annotated[int, Field(ge=1, le=100)]
_Minutes = Annotated[int, Field(ge=1, le=240)]


class Tuning(Fixed):
    pocket_money: Meals
    """What the player starts with if the start does not say, in plain meals."""
    lesson_level_exp: _Exp
    """The experience toward a level for an hour's lesson."""
    study_level_exp: _Exp
    """The same for an hour's study."""
    practice_skill_exp: _Exp
    """The experience in its skill for an hour with a club, before luck."""
    practice_level_exp: _Exp
    """The experience toward a level for that hour."""
    practice_activity: Points
    """What a member's meeting adds to the club's activity."""
    rumour_minutes: _Minutes
    """How long it takes to look into a ghost story."""
    rumour_level_exp: _Exp
    """The experience for meeting one."""
    longest_stint: Annotated[int, Field(ge=1, le=24)]
    """The most hours that one step of study, work or a club counts for."""
    usual_wage: Annotated[float, Field(gt=0, le=100)]
    """What an hour's work pays if its job does not say, in plain meals."""
    work_health: Points
    """The health that an hour's work costs."""
    work_skill_exp: _Exp
    """The experience in the job's skill for that hour."""
    too_tired: Points
    """The health below which no shift can start."""
    waking_hour: Annotated[int, Field(ge=5, le=10)]
    """When a night's sleep ends."""
    sleep_health: Points
    """The health that an hour's sleep restores."""
    lessons_a_mark: _Divisor
    """How many lessons must be attended for one more in each exam."""
    most_for_attending: Points
    """The most that attending adds to a mark."""
    exam_luck: Points
    """How far luck moves a mark, either way."""
    visit_minutes: _Minutes
    """How long spending time with someone takes."""
    minutes_a_companion: _Minutes
    """The time that it takes for each of a group, if the player names none of them."""
    visit_closeness: Points
    """The closeness of the day's first time with someone."""
    style_a_point: _Divisor
    """How much style adds one to that."""
    gift_closeness: Points
    """The closeness of the day's first present."""
    favourite_gift_closeness: Points
    """The same for a thing that they like."""
    knows_likes_from: Points
    """The closeness at which the player sees what someone likes."""
    joins_club_from: Points
    """The closeness at which someone accepts an invitation to a club."""
    friends_above: Points
    """The closeness and trust above which two of the cast become friends."""
    patience_minutes: _Minutes
    """How long the story may leave a request open before the rules answer it."""
    evenings_a_post: _Divisor
    """One of the cast posts on one evening in this many."""
    event_rest_days: Annotated[int, Field(ge=0, le=360)]
    """The days before an event can come again."""
    most_rumours: Annotated[int, Field(ge=0, le=10)]
    """How many ghost stories go round at once."""
