time: "2024-04-01T08:00"
place: classroom
money: 5000
# Attributes and subjects start at these, and the player's strength adds to some.
attribute: 50
subject: 40
strengths:
  bookish: {attributes: {iq: 12}, subjects: {math: 10, literature: 10}}
  sporty: {attributes: {physique: 12, flexibility: 8}, subjects: {sports: 15}}
  sociable: {attributes: {eq: 10, charm: 10}}
  artistic: {attributes: {charm: 6}, subjects: {art: 12, music: 12}}
