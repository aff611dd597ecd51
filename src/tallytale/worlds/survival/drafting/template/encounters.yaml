- id: first_clue
  place: camp
  text: {en: You find a sign that someone was here before you., zh: 你发现了有人来过的痕迹。}
  points: 5
- id: second_clue
  place: ruin
  text: {en: "You find what they left behind, and a message that points to the heights.", zh: 你找到了那人留下的东西，还有一句指向高处的留言。}
  gives: {rope: 1, biscuit: 2}
  points: 10
- id: answer
  place: lookout
  once_met: second_clue
  text: {en: "You learn what became of them, and see a way home.", zh: 你知道了那人的下落，也望见了回家的路。}
  points: 20
