#include "authoring/document/DocumentKinds.h"

#include "authoring/document/Forms.h"
#include "authoring/tiles/MapEdits.h"
#include "content/dialogues/Dialogues.h"
#include "core/Error.h"
#include "core/Files.h"
#include "formats/Json.h"
#include "formats/tiled/TiledFile.h"

namespace lapidary {

namespace {

/// Gives a plan the grid and the view of the map that was saved last. A large one is not read for that.
void followLastMap(MapPlan& plan, const std::filesystem::path& game)
{
    constexpr std::uintmax_t maxBytes = 1 << 20;
    std::error_code ignored;
    std::vector maps = filesOfGame(fileInGame(game, "levels"));
    std::erase_if(maps, [&](const auto& file) {
        return !isAmong(extensionOf(file), " .tmx .tmj ") || file_size(file, ignored) > maxBytes;
    });
    if (maps.empty())
        return;
    try {
        const TileMap last(readTiled(std::ranges::max(maps, {}, [&](const auto& file) {
                               return last_write_time(file, ignored);
                           })).root);
        plan.orientation = last.grid().orientation();
        plan.tile = {last.root()->integer("tilewidth"), last.root()->integer("tileheight")};
        plan.view = last.root()->propertyText("view").value_or("flat");
    } catch (const Error&) {
        return; // Problems lists its fault
    }
}

FileTemplate newMap(const EditorContext& context)
{
    const auto plan = std::make_shared<MapPlan>();
    const auto form = [plan, folder = context.folder, isFirst = std::make_shared<bool>(true)] {
        if (std::exchange(*isFirst, false))
            followLastMap(*plan, folder);
        Fields fields{enumField("Orientation", plan->orientation,
                                {"Orthogonal", "Isometric", "Staggered", "Hexagonal"}),
                      choiceField(
                          "Played", plan->view, {"flat", "tilted", "side"},
                          [plan](const std::string& view) { plan->view = view; },
                          "From above; from 45 degrees; or from the side, as a platformer is."),
                      countField("Tile width", plan->tile.x, 1, 1024),
                      countField("Tile height", plan->tile.y, 1, 1024),
                      flagField("Unbounded", plan->infinite, [plan](bool on) { plan->infinite = on; })};
        if (!plan->infinite)
            fields.insert(fields.end(), {countField("Columns", plan->size.x, 1, 4096),
                                         countField("Rows", plan->size.y, 1, 4096)});
        return fields;
    };
    return {"TileMap",
            "Tile map",
            "levels",
            ".tmx",
            form,
            [plan, folder = context.folder](const std::filesystem::path& path) {
                return tiledBytes(*makeMap(*plan, path, folder));
            }};
}

FileTemplate newLevel(const EditorContext& context)
{
    const auto generated = std::make_shared<bool>(false);
    const auto floor = std::make_shared<std::string>();
    std::vector<std::string> blocks;
    for (const ItemType& item : context.game->items) {
        if (item.block != BlockId::Air &&
            context.game->blocks[context.game->blocks.defaultState(item.block)].opaque) {
            blocks.push_back(item.name);
            *floor = floor->empty() || item.name == "grass" || item.name == "turf" ? item.name : *floor;
        }
    }
    const auto form = [=, canGenerate = !context.game->world.biomes.empty()] {
        Fields fields{canGenerate ? flagField("Generated terrain", *generated,
                                              [generated](bool on) { *generated = on; })
                                  : noteField("With a biomes.json, a level can have generated terrain.")};
        if (!*generated)
            fields.push_back(
                choiceField("Floor", *floor, blocks, [floor](const std::string& name) { *floor = name; }));
        return fields;
    };
    const auto bytes = [=](const std::filesystem::path&) -> std::string {
        if (*generated)
            return "{\n    \"format\": 1,\n    \"generated\": true,\n    \"seed\": 1\n}\n";
        const std::string fill = floor->empty()
                                     ? ""
                                     : "\n        { \"block\": " + jsonString(*floor) +
                                           ", \"from\": [-32, 0, -32], \"to\": [31, 3, 31] }\n    ";
        return "{\n    \"format\": 1,\n    \"start\": [0.5, 4, 8.5],\n    \"blocks\": [" + fill + "]\n}\n";
    };
    return {"VoxelLevel", "Voxel level", "levels", ".json", form, bytes};
}

/// Its first node is named after the file.
FileTemplate newDialogue(const EditorContext& context)
{
    const auto bytes = [game = context.game](const std::filesystem::path& path) {
        std::string title = labelFromName(pathText(path.stem()));
        std::erase_if(title, [](const char letter) { return lengthOfYarnName({&letter, 1}) == 0; });
        title.insert(0, title.empty() || (title.front() >= '0' && title.front() <= '9') ? "Talk" : "");
        while (dialoguesOf(*game).nodes.find(title))
            title += '_';
        return "title: " + title +
               "\n---\nStranger: Good day to you!\n-> Who are you?\n    Stranger: Only a traveller.\n-> "
               "Goodbye.\n===\n";
    };
    return {"Dialogue", "Dialogue", "dialogues", ".yarn", [] { return Fields(); }, bytes};
}

FileTemplate plain(const char* title, const char* folder, const char* ending, const char* text)
{
    return {title,
            title,
            folder,
            ending,
            [] { return Fields(); },
            [text](const std::filesystem::path&) { return text; }};
}

} // namespace

const DocumentKind* kindOfFile(const std::filesystem::path& path, const std::filesystem::path& folder)
{
    static const std::array kinds{mapKind(),      tilesetKind(),      worldKind(),    levelKind(),
                                  timelineKind(), achievementsKind(), dialogueKind(), dataKind(),
                                  artKind(),      textKind()};
    const std::string relative = lowerCase(relativeText(path, folder));
    const auto* found =
        std::ranges::find_if(kinds, [&](const DocumentKind& kind) { return kind.matches(relative); });
    return found == kinds.end() ? nullptr : found;
}

std::vector<FileTemplate> fileTemplates(const EditorContext& context)
{
    return {newMap(context),
            newLevel(context),
            plain("World", "levels", ".world", "{\n    \"maps\": [\n    ],\n    \"type\": \"world\"\n}\n"),
            plain("Structure", "structures", ".json", "{\n    \"format\": 1\n}\n"),
            plain("Prefab", "prefabs", ".json", "{\n    \"format\": 1,\n    \"components\": {\n    }\n}\n"),
            plain("Timeline", "timelines", ".json",
                  "{\n    \"format\": 1,\n    \"seconds\": 5,\n    \"elements\": []\n}\n"),
            newDialogue(context),
            plain("Rules", "rules", ".lua", "on(\"start\", function()\nend)\n"),
            plain("Test", "tests", ".lua",
                  "test(\"the player can walk\", function(t)\n"
                  "    local start = game.player().transform.position\n"
                  "    t.hold(\"forward\")\n"
                  "    t.wait(0.5)\n"
                  "    t.expect(game.player().transform.position ~= start, \"the player has moved\")\n"
                  "end)\n")};
}

} // namespace lapidary
