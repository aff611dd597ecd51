"""What the name of a thing suggests of it, where the content does not know the thing."""

import re

from tallytale import fold_text
from tallytale.worlds.survival.content.sheets import ItemSheet
from tallytale.worlds.survival.state import Survival

_USUAL_WEIGHT, _A_HEAP, _A_DOZEN = 0.5, 2, 12
_WEIGHT_OF_A_KIND = {"medicine": 0.1, "seed": 0.05, "curio": 0.2}
SWEETS = "sweet|barley sugar|sugar (?:lump|cube)|toffee|candy|candie|caramel|humbug|peppermint|lozenge|lollipop|gum"
"""A pattern for the English names of sweets."""


def _ending(english: str, chinese: str) -> re.Pattern[str]:
    """A pattern for the last word of a name, which says what kind of thing it is."""
    return re.compile(rf"(?:\b(?:{english})(?:e?s)?|{chinese})$")


_WEIGHTS = (
    (
        0.01,
        _ending(
            "match|needle|pin|hook|nail|coin|button|seed|pill|thread|ticket|stamp|token|badge"
            "|letter|note|photo|photograph|card|page|envelope|paper|slip|sheet of paper|deed|release|contract|permit"
            "|certificate|telegram|postcard|label|tag|list|banknote|money|cash|dollar|peso|cent|penny|pennie|shilling"
            "|receipt|feather|bead|" + SWEETS,
            "火柴|[针钩钉籽线]|[果奶软硬喜棒荷芽姜]糖|糖[果块]"
            "|[硬钱铜银金]币|银元|票根?|[字纸]条|徽章|羽毛|明信片|种子|药片"
            "|[信纸卡证钱]|照片|[收借欠字][据条]|[料货账名清订]单|单据|合同|电报|钞票?|信[封件]",
        ),
    ),
    (
        0.1,
        _ending(
            "lighter|key|ring|spoon|fork|whistle|map|watch|blade|sock|glove|strip|rag|line|string"
            "|twine|cord|tinder|bark|moss|flower|candle|arrow|pencil|pen|locket|medal|necklace"
            "|bracelet|compass|goggle|glasse|spectacle|mitten|cartridge|vial|ampoule|comb|charm",
            "打火[机石]|钥匙|戒指|(?<!鱼)叉子?|[勺哨袜绒苔花箭笔]子?|地图|手[表套]|刀片|布条|树皮|蜡烛"
            "|怀表|眼镜|项链|吊坠|指南针",
        ),
    ),
    (
        0.2,
        _ending(
            "hat|cap|beanie|scarf|mug|cup|notebook|diary|logbook|sling|scissor",
            "[帽杯]子?|[围头]巾|日记|笔记本|剪刀|罐头盒",
        ),
    ),
    (
        1.5,
        _ending("pot|pan|kettle|bucket|blanket|axe|oar|pole|crutch|crowbar", "[锅壶桶毯斧桨杆]子?|拐杖|撬棍|鱼叉"),
    ),
    (3, _ending("tarp|tarpaulin|sail|tent|toolbox|suitcase", "[油篷]布|防水布|帐篷|[工行][具李]箱")),
    (8, _ending("crate|barrel|chest|anchor|carcass|beam", "木箱|[锚梁]")),
    (15, _ending("door|gate|stove|table|mattress|generator|engine", "门板?|铁炉|桌子|床垫|发[电动]机")),
    (0.03, _ending("cigarette|cigar|tobacco|tablet|plaster|teabag", "[香卷纸]烟|烟[卷丝叶]|雪茄")),
    (0.15, _ending("linctus|syrup|tincture|ointment|salve|balm|poultice|soap", "药[水膏酒粉]|糖浆|[肥香]皂")),
)
_A_VEHICLE = 25
_TOOL = _ending(
    "knife|knive|cleaver|machete|axe|saw|hammer|mallet|chisel|spanner|wrench|plier|screwdriver|crowbar|awl|auger|drill"
    "|spade|shovel|hoe|trowel|rake|sickle|pick|pickaxe|spear|harpoon|bow|sling|rod|net|hook and line|pot|pan|kettle"
    "|bucket|spoon|ladle|scissor|torch|flashlight|lantern|lamp|lighter|compass|binocular|crutch|crutche|rucksack"
    "|backpack|basket|flute|harmonica|whistle|needle",
    "[刀斧锯锤凿钳锥铲锹锄耙镰镐矛叉弓竿网锅壶桶勺剪灯篓筐笛哨秤]子?|扳手|锄头|斧头|撬棍|网兜|手电筒?|打火机|指南针|望远镜|拐杖"
    "|背包|口琴",
)
_QUALIFIER = re.compile(r"(?: (?:of|for|from|to|with|in|that|which) |[,;.:，；。：]).*", re.DOTALL)
_MEASURE = re.compile(r" (?:coil|bundle|piece|length|roll|slice|wedge|chunk|lump|portion)s?$|(?<=..)[块捆卷段]$")
_SEVERAL = re.compile(r"\b(?:two|three|four|both|second|another|pair)\b|[两二三四几另各又]")
_DISPLAYED = re.compile(r"\b(?:hangs?|hung|hanging|counter|stall|shelf|peg|for sale)\b|[挂摆码摊]着|[摊架柜]上")
_WEARING = re.compile(r"\b(?:wear\w*|wore|worn|dressed|shoulders?|neck)\b|[穿戴披裹]|[身脖肩]子?上")
_EVERYDAY = _ending(
    "boot|shoe|sock|shirt|trouser|jean|belt|clothe|clothing|sleeve", "[靴鞋袜裤袖]子?|衬衫|衬衣|单衣|衣服|[腰皮]带"
)
_OUTER = _ending(
    "coat|jacket|oilskin|jumper|sweater|hat|cap|scarf|apron|cloak|overcoat|raincoat|greatcoat|parka|anorak|cardigan"
    "|pullover|fleece|hoodie|poncho|cape|shawl|overall|coverall|dungaree|uniform|suit|dress|skirt|robe|gown|vest"
    "|waistcoat|blouse|tunic|pants|shorts|glove|mitten|sandal|sneaker|beanie|helmet",
    "[衣袄帽衫袍褂裙服]子?|外套|[围头]巾|斗[篷笠]|[工军西冬夏便]装|夹克|背心|马甲|雨披|披[风肩]|手套",
)
_WARMTHS = (
    (6, _ending("sleeping bag|quilt|parka|overcoat|greatcoat", "睡袋|棉被|被子|羽绒服|大衣|棉[衣服]|袄子?")),
    (5, _ending("blanket|jumper|sweater|cardigan|pullover|fleece", "毯子?|[毛绒线]衣|[毛开]衫")),
    (4, _ending("coat|jacket|anorak|cloak|hoodie", "外[套衣]|夹克|斗篷|披风|[风卫]衣|冲锋衣")),
    (3, _ending("poncho|oilskin|raincoat|cape|shawl", "雨[衣披]|油布衣?|蓑衣|披肩")),
    (1, _ending("hat|cap|beanie|scarf|glove|mitten", "帽子?|[围头]巾|手套")),
)
_TRINKET = _ending(
    "strip|band|wristband|armband|ribbon|bracelet|necklace|ring|badge|belt|tie|sash|goggle|glasse|mask|patch",
    "[条带绳链镯环镜章]|戒指|[口眼面]罩",
)
_DOGS = "[a-z]*dog|[a-z]*hound|collie|terrier|mastiff|spaniel|retriever|mongrel|mutt|lurcher|husky|huskie"
_PET = _ending(
    f"{_DOGS}|pup|puppy|cat|kitten|fox|wolf|cub|otter|monkey|parrot|crow|raven|gull|hawk|owl|bird|squirrel|tortoise",
    "[狗犬猫狐狼獭猴鸦鸥鹰鸟龟]子?|狐狸|鹦鹉|松鼠",
)
_KEPT = _ending(
    f"camel|llama|alpaca|horse|pony|ponie|mare|mule|donkey|ox|oxen|yak|{_DOGS}|puppy|puppie|cat|kitten"
    "|goat|sheep|ewe|ram|lamb|cow|calf|bull|buffalo|pig|piglet|sow|hen|chicken|rooster|chick|duck|goose|geese|reindeer",
    "骆驼|羊驼|[马骡驴]子?|[狗犬猫羊牛猪鸡鸭鹅]|鸭子|羊羔|牛犊|猪[崽仔]|驯鹿",
)
_LIKENESS = re.compile(r"\b(?:toy|model|paper|carved|clay|tin|stuffed|miniature)\b|玩具|模型|[纸雕]")
_NOT_ALIVE = re.compile(
    r"\b(?:wooden|stone|jade|bronze|dead|roast\w*|cooked|smoked|dried|salt\w*|boiled|fried|tinned|canned|raw|hot|of"
    r"|saw|sea|battering)\b|[木石玉铜铁泥布死烤烧熏腊炖煮卤炸海]|风干|罐头"
)
_VEHICLE = _ending(
    "raft|canoe|boat|rowboat|motorboat|lifeboat|dinghy|skiff|kayak|launch|punt|coracle|sledge|sled|toboggan|travois"
    "|cart|handcart|wagon|wheelbarrow|bicycle|truck|jeep",
    "[筏船舟艇橇]子?|爬犁|[木竹]排|(?:[板推马牛驴卡]|架子|自行|三轮|独轮|摩托|吉普)车",
)
_TRAP = _ending("snare|trap|deadfall|noose|creel|weir", "陷阱|[兔绳圈丝猎]套|套[子索]|[兽鼠]夹子?|[鱼渔地蟹虾]笼")
SOMEONE = r"(?:(?:the|an?) )?(?:(?:old|young) )?(?:\w*man|stranger|boy|girl|child|survivor|sailor|hermit|trader)\b"
"""A pattern for how an English story calls a person whose name it has not given."""
_SPOT = re.compile(
    r"^(?:under|by|in|on|at|near|beside|behind)\b|\b(?:porch|stump|rock|tree|cave|hole|shelf|cache|sea|path|fire)s?$"
    r"|(?:[下上里边旁口前后处洞堆]|门廊|树桩|石头|地窖)$"
)


def _head(name: str) -> str:
    return re.sub(r"\s*\(.*", "", fold_text(name))


def heads(name: str) -> list[str]:
    """The forms of a name that may end in what the thing is: itself, and itself without a qualifier or a measure."""
    head = _head(name)
    return list(dict.fromkeys((head, _QUALIFIER.sub("", head), _MEASURE.sub("", head))))


def weight(game: Survival, name: str, about: str = "", kind: str = "") -> float:
    """The kilograms of one: by its name, by how its description opens, or by its kind."""
    if is_vehicle(name):
        return _A_VEHICLE
    # A description such as "For chests" says what a thing is for, and not what it is.
    opening = "" if kind in _WEIGHT_OF_A_KIND else _QUALIFIER.sub("", f" {_head(about)}").strip()
    for head in filter(None, (*heads(name), opening)):
        if found := next((kilograms for kilograms, ending in _WEIGHTS if ending.search(head)), None):
            return found
        if head in heads(name) and (sheet := nearest(game, head)):
            return sheet.weight
    return _WEIGHT_OF_A_KIND.get(kind, _USUAL_WEIGHT)


def in_bulk(kilograms: float, count: float) -> float:
    """The weight of one of a count. What nothing is known of, and comes by the score, is small."""
    return max(round(_A_HEAP / count, 2), 0.01) if kilograms == _USUAL_WEIGHT and count > _A_DOZEN else kilograms


def nearest(game: Survival, name: str) -> ItemSheet | None:
    """The setting's item whose name a name ends with."""
    head = _head(name)
    endings = head.split()[-1:] if head.isascii() else [head[start:] for start in range(1, len(head))]
    named = (game.content.base.items.called(each.title()) for each in endings)
    return next(filter(None, named), None)


def warmth(game: Survival, name: str) -> int:
    """The degrees by which a thing lowers the comfort range of whoever wears it."""
    if sheet := game.content.items.called(name):
        return sheet.warmth
    return next((degrees for degrees, kind in _WARMTHS if any(map(kind.search, heads(name)))), 0)


def is_tool(name: str) -> bool:
    """Whether a name is that of a tool. A pot of something is that thing."""
    return bool(_TOOL.search(_head(name)))


def is_trinket(name: str) -> bool:
    """Whether a thing that is worn is too small to keep anyone warm."""
    return bool(_TRINKET.search(_head(name)))


def is_everyday_wear(name: str) -> bool:
    """Whether it is among the clothes that everyone has on, and the books do not list."""
    return bool(_EVERYDAY.search(_head(name)))


def is_clothing(game: Survival, name: str) -> bool:
    if sheet := game.content.items.called(name):
        return sheet.kind == "clothing"
    return is_everyday_wear(name) or any(map(_OUTER.search, heads(name)))


def is_on_display(name: str, story: str) -> bool:
    """Whether a story shows a garment hung up or laid out, and never on someone."""
    word = (_head(name).split() or [""])[-1] if name.isascii() else _head(name)[-2:]
    shown = [each for each in re.split(r"[.;!?\n，。；！？]", story.lower()) if word in each]
    return any(map(_DISPLAYED.search, shown)) and not any(map(_WEARING.search, shown))


def is_told_as_one(name: str, story: str) -> bool:
    """Whether a story names a thing, and never in the plural or in a sentence that counts beyond one."""
    word = (_head(name).split() or [""])[-1] if name.isascii() else _head(name)[-1:]
    sentences = [each for each in re.split(r"[.!?\n。！？]", fold_text(story)) if word in each]
    return bool(sentences) and not any(f"{word}s" in each or _SEVERAL.search(each) for each in sentences)


def is_pet(kind: str) -> bool:
    """Whether an animal of this kind is kept for its company, and not as livestock."""
    return bool(_PET.search(_head(kind)))


def is_animal(name: str) -> bool:
    """Whether a name is that of a kind of animal that people keep, and not of its likeness or its meat."""
    head = _head(name)
    return bool(_KEPT.search(head) and not (_LIKENESS.search(head) or _NOT_ALIVE.search(head)))


def is_vehicle(name: str) -> bool:
    return bool(_VEHICLE.search(_head(name)) and not _LIKENESS.search(_head(name)))


def is_trap(name: str) -> bool:
    return bool(_TRAP.search(_head(name)))


def is_spot(name: str) -> bool:
    """Whether a name is that of somewhere to put things, such as "the porch", and not of a person."""
    is_common_noun = name.isascii() and name.islower() and not re.match(SOMEONE, name)
    return is_common_noun or bool(_SPOT.search(_head(name)))
