from .core.acts import GET as GET, LOSE as LOSE, Act as Act
from .core.calls import Audience as Audience, Call as Call, Section as Section
from .core.character import Character as Character, CharacterCard as CharacterCard
from .core.command import Command as Command, Currency as Currency, Report as Report, Shape as Shape
from .core.component import Component as Component
from .core.dice import Dice as Dice
from .core.distances import distances as distances
from .core.editor import Editor as Editor
from .core.errors import (
    Conflict as Conflict,
    Lacking as Lacking,
    ModelError as ModelError,
    NotFound as NotFound,
    Overdraft as Overdraft,
    Refused as Refused,
    StoreError as StoreError,
    TallytaleError as TallytaleError,
)
from .core.fields import (
    Also as Also,
    Count as Count,
    Flag as Flag,
    Name as Name,
    Names as Names,
    Number as Number,
    Pick as Pick,
    Sentence as Sentence,
    Told as Told,
    Whole as Whole,
)
from .core.guide import Guide as Guide, Mark as Mark
from .core.lore import LoreEntry as LoreEntry
from .core.macros import Macros as Macros
from .core.memory import Memory as Memory
from .core.names import Named as Named, Thing as Thing, find as find, mentioned as mentioned, resolve as resolve
from .core.own_style import OwnStyle as OwnStyle
from .core.patch import Patch as Patch
from .core.pieces import Piece as Piece
from .core.receipt import Passage as Passage, Receipt as Receipt
from .core.room import Room as Room, Round as Round
from .core.setup import CardGame as CardGame, Look as Look, Setup as Setup
from .core.state import (
    Bounded as Bounded,
    Content as Content,
    ContentState as ContentState,
    FreeState as FreeState,
    Resource as Resource,
    State as State,
)
from .core.style import Persona as Persona, Samplers as Samplers, Style as Style
from .core.topics import Topic as Topic
from .core.turn import Scratch as Scratch, Turn as Turn
from .core.values import ABSENT as ABSENT, Change as Change, Json as Json, StatePath as StatePath, pointer as pointer
from .core.vault import File as File, Import as Import, Upload as Upload, Vault as Vault
from .core.wire import Button as Button, Module as Module, Proposal as Proposal, Signal as Signal, Tag as Tag
from .core.world import World as World
from .core.world_calls import Models as Models, Proofreader as Proofreader
from .core.yardstick import Yardstick as Yardstick
from .formats.zips import Zip as Zip
from .lang.catalog import Catalog as Catalog
from .lang.decode import decode_prose as decode_prose
from .lang.fold import fold_name as fold_name, fold_text as fold_text
from .lang.persons import SecondPerson as SecondPerson
from .lang.terms import key_terms as key_terms, sentences as sentences
from .lang.text import Lang as Lang, Text as Text, clip as clip
from .models.scripted import ScriptedModel as ScriptedModel, ScriptedReply as ScriptedReply
from .play.calls.events import (
    Prose as Prose,
    Retract as Retract,
    Speaking as Speaking,
    Status as Status,
    TurnEvent as TurnEvent,
)
from .play.engine import Engine as Engine, Game as Game
from .play.host.collection import Collection as Collection
from .prompt.tokens import estimate_tokens as estimate_tokens
from .store.records import Aside as Aside, Listing as Listing, PlayedTurn as PlayedTurn
from .trackers.state import Sheet as Sheet, Trackers as Trackers
from .trackers.tracking import Tracking as Tracking
