#include "authoring/tiles/TilesetDialogs.h"

#include "authoring/document/Forms.h"
#include "authoring/exchange/Exchange.h"
#include "authoring/tiles/MapEdits.h"
#include "authoring/tiles/TilesetEdits.h"
#include "content/Game.h"
#include "core/Error.h"
#include "core/Files.h"
#include "core/Task.h"
#include "core/Text.h"
#include "formats/tiled/TiledFile.h"
#include <algorithm>

namespace lapidary {
namespace {

namespace fs = std::filesystem;

/// A stripe over each column and each row of tiles, so that their borders cross as the cuts do.
std::vector<PictureMark> cutsOf(const Slicing& plan, TilePos pixels)
{
    constexpr int maxCuts = 128;
    const Vec2 size(pixels.x, pixels.y);
    const Vec2 tile(plan.tile.x, plan.tile.y);
    const Vec2 count =
        glm::floor((size - 1.0 * plan.margin + 1.0 * plan.spacing) / (tile + 1.0 * plan.spacing));
    const Vec2 end = 1.0 * plan.margin + count * (tile + 1.0 * plan.spacing) - 1.0 * plan.spacing;
    std::vector<PictureMark> marks;
    for (int axis = 0; axis < 2 && std::min(count.x, count.y) > 0; ++axis) {
        for (int index = 0; index < std::min<double>(count[axis], maxCuts); ++index) {
            PixelRect stripe{Vec2(plan.margin), end};
            stripe.low[axis] += index * (tile[axis] + plan.spacing);
            stripe.high[axis] = stripe.low[axis] + tile[axis];
            marks.push_back({{stripe.low / size, stripe.high / size}, "#00ffcf6b"});
        }
    }
    return marks;
}

std::string countOfTiles(const Slicing& plan, TilePos pixels)
{
    const TilePos room = pixels + TilePos{plan.spacing - plan.margin, plan.spacing - plan.margin};
    const TilePos pitch = plan.tile + TilePos{plan.spacing, plan.spacing};
    const bool isLeftOver = room.x % pitch.x > plan.margin || room.y % pitch.y > plan.margin;
    return std::to_string(std::max(0, room.x / pitch.x)) + " by " +
           std::to_string(std::max(0, room.y / pitch.y)) + ", in a picture of " + std::to_string(pixels.x) +
           " by " + std::to_string(pixels.y) + " pixels" + (isLeftOver ? ", with some left over." : ".");
}

void addTilesetFile(MapEditState& state, const fs::path& file)
{
    const NodeRef open = state.context().openRoot(file);
    state.change("Add a tileset", addTileset(state.map(), open ? open : readTiled(file).root));
    const TileMap::UsedTileset& used = state.map().tilesets().back();
    state.tileset = state.map().tilesets().size() - 1;
    if (const std::vector ids = used.tileset->ids(); !ids.empty() && !state.autoLayer())
        state.stamp = Stamp::of(used.firstGid + (state.tile = ids.front()));
}

} // namespace

Fields slicingForm(const std::shared_ptr<Slicing>& plan, const fs::path& picture, TilePos pixels,
                   const std::string& piece)
{
    Fields form{textField("Name", plan->name, [plan](const std::string& name) { plan->name = name; }),
                numbersField(
                    piece + " size", {1.0 * plan->tile.x, 1.0 * plan->tile.y}, {1, 4096, true},
                    [plan](const std::vector<double>& size) {
                        plan->tile = {static_cast<int>(size[0]), static_cast<int>(size[1])};
                    },
                    "In pixels.")};
    if (piece == "Tile")
        form.insert(form.end(),
                    {countField("Margin", plan->margin, 0, 256, "The pixels round all the tiles."),
                     countField("Spacing", plan->spacing, 0, 256, "The pixels between two tiles.")});
    form.push_back({.kind = FormField::Kind::Picture,
                    .label = countOfTiles(*plan, pixels),
                    .value = "image:" + pathText(picture),
                    .marks = cutsOf(*plan, pixels)});
    return form;
}

void askForSlicing(EditorContext& context, const fs::path& picture, TilePos tile,
                   const std::function<void(const fs::path&)>& then)
{
    const TilePos pixels = imageNodeFor(picture).pixels;
    const auto plan = std::make_shared<Slicing>(
        Slicing{nameForFile(picture), {std::min(tile.x, pixels.x), std::min(tile.y, pixels.y)}});
    const auto form = [plan, picture, pixels] { return slicingForm(plan, picture, pixels, "Tile"); };
    const Callback make = [&context, plan, picture, then] {
        const fs::path folder = fileInGame(context.folder, "assets/tilesets");
        const fs::path file = folder / pathFromText(plan->name + ".tsx");
        checkNewName(plan->name);
        if (bytesOnDisk(findInAnyCase(file)))
            throw Error(pathText(file), "exists already; choose another name");
        Task task;
        Import import =
            liesInside(picture, context.folder) ? Import{{}, picture} : importAsset(picture, folder, task);
        TiledNode tileset = tilesetOfImage(picture, plan->tile, plan->margin, plan->spacing);
        tileset.file = file;
        tileset.set("name", plan->name);
        tileset.editChild("image", [&](TiledNode& image) { image.set("source", pathText(import.file)); });
        import.changes[file] = tiledBytes(tileset);
        context.changeFiles("Make the tileset " + plan->name, import.changes);
        then(file);
    };
    context.ask({"Make a tileset", "", {{"Make", make}}, form});
}

void askForTileset(MapEditState& state, const fs::path& file)
{
    if (isTiledFile(file))
        return addTilesetFile(state, state.inGame(file, "assets/tilesets"));
    if (!file.empty()) {
        const glm::ivec2 cell(state.map().grid().cellSize());
        return askForSlicing(state.context(), file, {cell.x, cell.y},
                             [&state](const fs::path& made) { addTilesetFile(state, made); });
    }
    const auto chosen = std::make_shared<std::string>();
    FormField field{.kind = FormField::Kind::Image,
                    .label = "File",
                    .set = [chosen](const std::string& path) { *chosen = path; },
                    .filter = "Tilesets and pictures (*.tsx *.tsj *.png *.jpg *.jpeg *.webp *.bmp *.gif)"};
    const TiledRoots used = state.contents().tiledRoots(true);
    for (const fs::path& other : filesOfGame(state.context().folder)) {
        if ((isAmong(extensionOf(other), " .tsx .tsj ") && !used.contains(other)) || isBitmap(other)) {
            field.choices.push_back(relativeText(other, state.context().folder));
            field.pictures.push_back("file:" + pathText(other));
        }
    }
    const Callback next = [&state, chosen] {
        if (chosen->empty())
            throw Error("choose a tileset or a picture first");
        askForTileset(state, wholePath(state.context().folder / pathFromText(*chosen)));
    };
    state.context().ask(
        {"Add a tileset",
         "A picture becomes a tileset that all maps can use. You can also drop one on the map.",
         {{"Add", next}},
         [field, chosen]() mutable {
             field.value = *chosen;
             return Fields{field};
         }});
}

void openTileset(MapEditState& state)
{
    const TileMap::UsedTileset used = state.map().tilesets().at(state.tileset);
    TiledNode own = *used.tileset->node();
    if (own.pathAttribute())
        throw Error("locate the missing tileset first, under Problems");
    if (own.file.empty()) {
        const fs::path folder = fileInGame(state.context().folder, "assets/tilesets");
        for (int count = 1; own.file.empty() || bytesOnDisk(findInAnyCase(own.file)); ++count)
            own.file = folder / pathFromText(fileNameFor(own.get("name")) +
                                             (count == 1 ? "" : '-' + std::to_string(count)) + ".tsx");
        own.erase("firstgid");
        state.context().changeFiles("Share the tileset " + own.get("name"), {{own.file, tiledBytes(own)}});
        const TiledNode use{
            .tag = "tileset",
            .attributes = {{"firstgid", std::to_string(used.firstGid)}, {"source", pathText(own.file)}},
            .linked = readTiled(own.file).root};
        state.changerOf({})("Share a tileset", [&](TiledNode& root) {
            root.children[used.place] = std::make_shared<const TiledNode>(use);
        });
    }
    state.context().open(own.file);
}

} // namespace lapidary
