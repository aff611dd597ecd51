# What each deed costs and earns. `level_exp` goes toward the player's level, and `skill_exp` toward a skill.
lesson_level_exp: 4
study_level_exp: 10
practice_skill_exp: 60
practice_level_exp: 15
practice_activity: 2
rumour_minutes: 20
rumour_level_exp: 40

# One step of study, work or a club counts for at most this many hours.
longest_stint: 8

# An hour of a job, and the health below which no shift can start.
work_health: 4
work_skill_exp: 20
too_tired: 25

waking_hour: 7
sleep_health: 2 # an hour

# An exam mark gains one for every `lessons_a_mark` attended, up to `most_for_attending`, and luck moves it either way.
lessons_a_mark: 5
most_for_attending: 15
exam_luck: 5

# Closeness: what a visit or a gift adds, and how much each thing takes.
visit_minutes: 30
minutes_a_companion: 10 # in a group, for those whom the player does not name
visit_closeness: 2
style_a_point: 5
gift_closeness: 2
favourite_gift_closeness: 7
knows_likes_from: 10
joins_club_from: 15
friends_above: 30

# The rules answer a request that the story has left open this long.
patience_minutes: 30
# One of the cast posts on one evening in this many.
evenings_a_post: 5

# These keep the events fresh and the prompt short. A lorebook's own triggers ignore them.
event_rest_days: 45
most_rumours: 3
