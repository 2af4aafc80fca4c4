"""The rows of docs/reference/limits.md that the command line cannot reach, or not in a few seconds."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent


@dataclass(frozen=True)
class Constant:
    """Where the source has the number, so that the table is compared with that."""

    file: str
    name: str
    # The C++ test that goes past it.
    test: str

    def value(self) -> int | None:
        found = re.search(rf"\b{self.name}(?: = |\()(?:std::\w+\{{)?(\d[\d']*)\}}?(?: << (\d+))?", (ROOT / self.file).read_text())
        return int(found[1].replace("'", "")) << int(found[2] or 0) if found else None


def cpp_tests() -> set[str]:
    texts = (path.read_text() for path in (ROOT / "tests").rglob("*Test.cpp"))
    return {".".join(name) for text in texts for name in re.findall(r"^TEST(?:_F|_P)?\((\w+),\s+(\w+)\)", text, re.MULTILINE)}


ELSEWHERE = {
    ("Entities", "Hitboxes that one overlaps"):
        Constant("engine/gameplay/character/Contacts.cpp", "maxMeetings", "Api.HeapsOfBodiesAndFarColumnsStayBounded"),
    ("Entities", "Entities of a prefab with its children"):
        Constant("engine/content/PrefabChildren.h", "maxPrefabEntities", "Joints.PrefabsAndAttachmentsHaveTheirLimits"),
    ("Entities", "Links of a chain of attached entities"):
        Constant("engine/gameplay/bodies/Attachments.cpp", "deepestAttachment", "Joints.PrefabsAndAttachmentsHaveTheirLimits"),
    ("Physics", "Blocks of a body"): Constant("engine/voxel/VoxelGrid.h", "maxBlocks", "VoxelBodies.OnePastTheLimitsIsRefused"),
    ("Physics", "Length of a body of blocks"):
        Constant("engine/voxel/VoxelGrid.h", "longestSide", "VoxelBodies.OnePastTheLimitsIsRefused"),
    ("Physics", "Blocks that collapse as one"):
        Constant("engine/gameplay/bodies/Collapse.h", "maxCollapsingBlocks", "VoxelBodies.OnlyWhatLosesItsSupportFalls"),
    ("Physics", "Neighbours of a body"):
        Constant("engine/physics/Broadphase.h", "maxNeighbours", "RigidBodies.HundredsInOneSpotSpreadOut"),
    ("Entities", "Columns that entities with `awake` keep awake"):
        Constant("engine/sim/AwakeArea.h", "maxAwakeColumns", "Waking.PastTheLimitOfColumnsItWarnsOnceAndGoesOn"),
    ("Editor", "Depth of a screen's objects"):
        Constant("engine/authoring/screens/QmlOutline.h", "deepest", "QmlText.AnyPartOfAFileIsReadOrRefusedByItsLine"),
    ("Tools", "History"): Constant("engine/sim/history/History.h", "defaultBudget", "Rewinding.TheOldestTicksGiveWayToTheBudget"),
    ("Tools", "A command of the console"):
        Constant("engine/sim/Commands.cpp", "longestCommand", "Rewinding.ABadCommandSaysWhyAndWordsAreCompleted"),
    ("Entities", "Figures that are drawn"):
        Constant("app/scene/Figures.h", "maxFigures", "Limits.OnlyTheNearestFiguresAreDrawn"),
    ("Models", "Different choices of `clipsFrom`, `hide` and `texture` in a world"):
        Constant("app/scene/Crowd.h", "maxVariants", "Limits.ModelsPastTheLimitOfVariantsAreDrawnPlain"),
    ("Effects", "Particles at once"):
        Constant("app/scene/Particles.h", "most", "Limits.TheOldestParticlesGiveWay"),
    ("Effects", "Lights that move"): Constant("app/scene/Lamps.h", "most", "LightPixels.PastTheLimitTheNearestLightsShine"),
    ("Effects", "Triangles of models that cast the sun's shadows"):
        Constant("app/scene/ModelShadows.h", "mostTriangles", "LightPixels.PastTheLimitTheNearestModelsCastShadows"),
    ("Effects", "Fades of the sky at once"):
        Constant("engine/sim/WorldGlobals.h", r"SkyFade \{[^}]*most", "Skies.NoFadeJumpsHoweverManyOverlapAndTheListStaysShort"),
    ("Effects", "Flashes at once"):
        Constant("engine/gameplay/bullets/Bullets.h", "most", "Limits.FlashesPastTheirLimitAreLeftOut"),
    ("Timelines", "Their sounds at once"):
        Constant("app/platform/Audio.cpp", "tracks", "Limits.SoundsPastTheirLimitsDoNotAddVoices"),
    ("Timelines", "Turns of nested timelines in which a tick or a skip looks for cues"):
        Constant("engine/gameplay/timelines/Cues.cpp", "m_budget", "Limits.TheSearchForCuesEndsAtItsBudgetOfTurns"),
    ("Screens", "Screens that are open over each other"):
        Constant("app/shell/ScreenRoute.cpp", "deepestStack", "Limits.AScreenPastTheDeepestStackIsRefused"),
    ("Screens", "Values in what a screen sends"):
        Constant("engine/content/ValueType.h", "maxEntries", "Limits.TooManyValuesFromAScreenAreRefused"),
    ("Screens", "Toasts that show or wait"):
        Constant("app/shell/ToastQueue.h", "maxWaiting", "Limits.ToastsPastTheirLimitAreLeftOut"),
    ("Effects", "Sounds at once"):
        Constant("app/platform/VoiceMixer.h", "mostVoices", "Limits.SoundsPastTheirLimitsDoNotAddVoices"),
    ("Tile maps", "Tiles in the image of a tileset"):
        Constant("engine/tiles/Tileset.cpp", "maxTiles", "Limits.TilesPastTheLimitOfAnImageAreLeftOut"),
    ("Tile maps", "A side of one tile, and of a page of the pictures in use"):
        Constant("app/scene/TileAtlas.h", "usualLargestPage", "Limits.APictureThatNoPageHoldsShowsAsAChequer"),
    ("Tile maps", "Pages of the pictures in use"):
        Constant("app/scene/TileAtlas.h", "maxPages", "Limits.APictureThatNoPageHoldsShowsAsAChequer"),
    ("Tile maps", "Tile layers of an auto-layer"):
        Constant("engine/tiles/TilePasses.h", "maxAutoPasses", "Limits.ATileGoesIntoAnotherPassWhenThereAreTooMany"),
    ("Editor", "Things whose fields are set together"):
        Constant("engine/authoring/document/CommonFields.h", "maxEditedTogether", "Limits.TooManyThingsAreNotSetTogether"),
    ("Editor", "Cells of one stroke"):
        Constant("engine/authoring/voxels/Brushes.h", "maxBrushed", "Limits.AStrokePastItsLimitChangesNothing"),
    ("Editor", "Steps in a document's history"):
        Constant("models/editor/Document.cpp", "maxSteps", "Limits.TheOldestStepsOfADocumentGo"),
    ("Editor", "Changes of several files that can be taken back"):
        Constant("models/editor/Project.cpp", "maxSteps", "Limits.TheOldestChangesOfFilesCannotBeTakenBack"),
    ("Tools", "Branches"): Constant("engine/sim/history/History.h", "maxBranches", "Limits.TheOldestBranchGoes"),
    ("Saves", "A world's name"): Constant("engine/storage/WorldFile.h", "maxNameBytes", "Limits.AWorldsNameIsCut"),
    ("Saves", "Backups of one kind"):
        Constant("engine/storage/Backups.h", "maxRecent", "Damage.AWorldIsKeptAsItWasBeforeEachUpdateAndCanBeRestored"),
    ("Saves", "Entries of a list in the settings"):
        Constant("app/platform/SettingsFile.cpp", "maxEntries", "Limits.AListInTheSettingsPastItsLimitIsNamed"),
    ("Files", "Faults that are listed"): Constant("engine/core/Diagnostic.cpp", "maxShown", "Limits.FaultsPastTheirLimitAreCounted"),
    ("Timelines", "One sound in an export"):
        Constant("app/studio/Filming.cpp", "longestSound", "Limits.ASoundInAnExportIsSilentAfterAnHour"),
    ("Editor", "Tiles of a tileset that the palette shows"):
        Constant("engine/authoring/tiles/MapPanels.cpp", "maxSwatches", "Limits.ThePaletteShowsTheFirstTilesOfALargeTileset"),
    ("Editor", "Terrains of a set"):
        Constant("engine/authoring/tiles/TilesetEdits.cpp", "maxColours", "Limits.AFullTerrainSetTakesNoMore"),
    ("Exchange", "Colours of an exported .vox file"):
        Constant("engine/authoring/exchange/VoxelExport.cpp", "maxVoxColours", "Limits.ColoursPastThoseOfAVoxFileBecomeTheNearest"),
    ("Blocks", "Timers that are due in a tick"):
        Constant("engine/gameplay/blocks/BlockRules.cpp", "mostAtOnce", "PlayLimits.BlockTimersPastTheirLimitWaitForTheNextTick"),
    ("Physics", "Points of a hull"): Constant("engine/physics/ConvexHull.cpp", "maxPoints", "PlayLimits.AHullOfMorePointsIsSimplified"),
    ("Rules", "Cells that a path searches"):
        Constant("engine/gameplay/character/CharacterApi.cpp", "mostCells", "PlayLimits.APathThatTakesTooManyCellsToFindIsNotFound"),
    ("Rules", "Lines that a test prints"): Constant("engine/testing/GameTests.cpp", "mostLines", "GameTests.OutputAndEffectsHaveTheirLimits"),
    ("Rules", "Sounds, toasts and screens that a test remembers"):
        Constant("engine/testing/TestWorld.cpp", "mostShown", "GameTests.OutputAndEffectsHaveTheirLimits"),
    ("Rules", "Different warnings in play"):
        Constant("engine/sim/World.cpp", "mostWarnings", "PlayLimits.WarningsPastTheirLimitAreSaidToBeLeftOut"),
    ("Dialogue", "Conversations that begin in a tick"):
        Constant("engine/gameplay/dialogue/Dialogue.cpp", "mostStarts", "PlayLimits.ConversationsPastTheirLimitWaitForTheNextTick"),
    ("Editor", "Frames of a tile's animation"):
        Constant("engine/authoring/tilesets/AnimationTool.h", "maxFrames", "Limits.AnAnimationOrALayoutOfTooManyTilesIsRefused"),
    ("Editor", "Tiles that fill a terrain at once"):
        Constant("engine/authoring/tilesets/LayoutFillTool.cpp", "maxMatchedTiles", "Limits.AnAnimationOrALayoutOfTooManyTilesIsRefused"),
    ("Editor", "Pictures of maps in a world's view"):
        Constant("engine/authoring/worlds/WorldEditor.cpp", "maxWorldPictures", "Limits.MapsOfAWorldPastTheLimitOfPicturesAreOutlines"),
    ("Editor", "A sound's waveform"): Constant("app/studio/Waveforms.h", "longest", "Limits.AWaveformEndsAfterTenMinutes"),
    ("Tools", "Pinned rows"):
        Constant("app/devtools/Pins.h", "most", "Limits.APinPastTheirLimitIsRefusedWithAMessage"),
}
