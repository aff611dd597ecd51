# The numbers that balance the rules. `content/tuning.py` explains each.
pocket_money: 12

lesson_level_exp: 4
study_level_exp: 10
practice_skill_exp: 60
practice_level_exp: 15
practice_activity: 2
rumour_minutes: 20
rumour_level_exp: 40

longest_stint: 8

usual_wage: 2
work_health: 4
work_skill_exp: 20
too_tired: 25

waking_hour: 7
sleep_health: 2

lessons_a_mark: 5
most_for_attending: 15
exam_luck: 5

visit_minutes: 30
minutes_a_companion: 10
visit_closeness: 2
style_a_point: 5
gift_closeness: 2
favourite_gift_closeness: 7
knows_likes_from: 10
joins_club_from: 15
friends_above: 30

patience_minutes: 30
evenings_a_post: 5

event_rest_days: 45
most_rumours: 3
