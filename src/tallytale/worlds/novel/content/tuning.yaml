reading:
  part_tokens: 6000 # of the book in one call
  compact_part_tokens: 1100
  answer_tokens: 1800 # what an answer is expected to take, for the estimate
  compact_answer_tokens: 250
  quick_parts: 3
  opening_tokens: 1500 # what is read to enter at the very start
  longest_stretch: 12000 # a longer chapter has places to enter inside it
most: {people: 24, places: 12, knows: 10, hides: 4, samples: 3, threads: 9, events: 5, departures: 12, chart: 60}
mood: {high_status: 1.5, faint_below: 1, faint: 0.1, largest_change: 5}
# Only in a book whose era lacks them, and which never names them itself.
modern_things:
  en: [telephone, phone, smartphone, television, computer, internet, email, radio, motorcar, automobile, aeroplane, airplane, helicopter, elevator, plastic, flashlight, laser, wifi, hacker, programmer, astronaut]
  zh: [手机, 电话, 电视, 电脑, 网络, 短信, 汽车, 飞机, 电灯, 电梯, 塑料, 手电, 激光, 微信, 黑客, 程序员, 宇航员]
# Patterns for the names of money, of which one piece is as good as another.
money:
  - '\b(?:coin|money|cash|penny|pennie|shilling|sixpence|crown|sovereign|guinea|pound|dollar|cent|franc|rouble|ruble|yen|tael)$'
  - '^(?:gold|silver|copper)(?: piece)?$'
  - '钱$|币$|钞|银[子两元]|碎银|铜板|大洋|^[两文元]$'
# Patterns for a part of someone's looks that does not last into the next day.
passing_looks:
  - '\b(?:wet|soaked|drenched|dripping|sodden|muddy|sweating|breathless|out of breath|shivering|bleeding|dry (?:boots|shoes|clothes))\b'
  - '湿[透了漉淋]|[淋打浸]湿|是[干湿]的|[满一浑][身头脸脚](?:是|大)?[泥汗血水]|气喘吁吁'
