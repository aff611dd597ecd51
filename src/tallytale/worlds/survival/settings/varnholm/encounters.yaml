- id: lost_property
  place: depot
  text:
    en: Behind the ticket window is the lost property box. Under eleven umbrellas lie a bar of chocolate and a duty roster. Every name on it is crossed out but one, “O. Tamm, Line 9”, and beside that someone has been ticking off the days. The last tick is yesterday's.
    zh: 售票窗后面是失物招领箱。十一把雨伞底下压着一块巧克力和一张值班表。表上的名字全划掉了，只剩一个：“九路，老谭”。名字旁边有人一天一天打着勾，最后一个勾是昨天的。
  gives: {chocolate: 1}
  points: 5
- id: cold_cellar
  place: market
  text:
    en: One flagstone rings hollow. The grocer kept a little back from the ration inspectors, and you thank him aloud.
    zh: 有一块地砖敲着是空的。杂货商瞒着配给检查员留了一手，你出声向他道了谢。
  gives: {tin: 3, oats: 2}
- id: footprints
  place: square
  once_met: lost_property
  text:
    en: A line of footprints goes from lamp to lamp, with the marks of a ladder at each. The left foot drags. They lead down the steps of the metro.
    zh: 一行脚印从一盏路灯走到下一盏，每盏灯下都有梯子的印子。左脚是拖着走的。脚印一直下了地铁站的台阶。
  points: 10
- id: flat_sixty
  place: flats
  text:
    en: The door of number sixty has a note on it. “Key under the mat. Take the jumper, it never suited him. Please water the fern.” The fern is past help. You water it anyway.
    zh: 六十号的门上贴着字条：“钥匙在垫子下面。毛衣拿走吧，他穿着本来就不好看。请给蕨草浇点水。”蕨草早没救了，你还是浇了。
  gives: {jumper: 1}
- id: rotten_stair
  place: flats
  from_day: 4
  text:
    en: On the seventh floor the stair lets go, and you arrive on the sixth with most of it. Whoever tried this before you left a crowbar in the wreckage.
    zh: 爬到七楼，楼梯塌了，你连同大半截楼梯一起到了六楼。上一个来试的人把撬棍落在了碎木堆里。
  gives: {crowbar: 1}
  wound: light
- id: night_nurse
  place: clinic
  text:
    en: The drug cabinet is empty, but the night nurse's own locker is not. The register lies open at its last entry. “Tamm, O. Frostbite, left foot. Refuses evacuation. Says somebody has to.”
    zh: 药柜空了，夜班护士自己的柜子却没空。登记簿摊在最后一页：“老谭，左脚冻伤。拒绝撤离，说总得有人留下。”
  gives: {antibiotics: 1}
- id: the_dogs
  place: metro
  text:
    en: Eyes, low down, a dozen pairs. One dog gets your calf before a whistle sounds far up the tunnel, and they all turn and trot towards it, like dogs that are called to dinner. A new cable runs the same way.
    zh: 低处亮起十几双眼睛。一条狗刚咬住你的小腿，隧道深处传来一声哨响，它们便齐齐掉头小跑过去，像是听见了开饭。一根新接的电缆也通往那个方向。
  wound: light
  points: 10
- id: tamm
  place: power
  text:
    en: An old man in a driver's cap is feeding one boiler with a coal scuttle, among sleeping dogs. “Tamm,” he says. “The last train took my daughter south. I told her I'd leave the lights on.” He looks at your clothes, and takes a spare coat from its hook. “Nobody can see them from there, of course. Somebody ought to get up that hill and tell them.”
    zh: 一个戴司机帽的老人拎着煤桶，正往唯一一台锅炉里添煤，脚边睡满了狗。“叫我老谭。”他说，“我闺女坐最后一班火车去了南边，我答应给她留着灯。”他看看你身上的衣服，从钩子上摘下一件大衣。“那么远，当然是看不见的。得有人上那座山，告诉他们一声。”
  gives: {greatcoat: 1}
  points: 30
- id: the_answer
  place: mast
  once_met: tamm
  text:
    en: In the hut under the mast a receiver still hisses on Tamm's current. At nine, as the lamps come on below, a woman's voice reads out towns that have answered. At the end she waits a moment, and adds, off the list, “Varnholm?” His ticket punch hangs on the dial. He has climbed up here to listen, and had no way to reply.
    zh: 铁塔下的小屋里，一台收音机靠老谭送来的电沙沙响着。九点，山下的路灯亮起来，一个女声开始念已有回音的城镇。念完，她停了一会儿，又在名单之外添了一句：“瓦恩呢？”旋钮上挂着他的检票钳。他爬上来听过，只是没法回答。
  gives: {punch: 1}
  points: 50
