#include "authoring/exchange/AssetMaking.h"

#include "authoring/data/Pedestal.h"
#include "authoring/exchange/Exchange.h"
#include "authoring/renaming/References.h"
#include "authoring/tiles/TilesetDialogs.h"
#include "content/Game.h"
#include "core/Error.h"
#include "core/Files.h"
#include "core/Task.h"
#include "core/Text.h"
#include "core/Unicode.h"
#include "formats/Aseprite.h"
#include "formats/Image.h"
#include "formats/JsonText.h"
#include "formats/ModelFile.h"
#include "formats/tiled/TiledFile.h"
#include <algorithm>

namespace lapidary {
namespace {

namespace fs = std::filesystem;

struct AssetKind {
    const char* subject;
    const char* folder;
    const char* endings;
    const char* what;
};

constexpr auto imageEndings = " .png .jpg .jpeg .webp .bmp .gif .svg ";
constexpr auto soundEndings = " .wav .ogg .oga .opus .flac .mp3 ";
constexpr auto fontEndings = " .ttf .otf ";
constexpr auto assetKinds =
    std::to_array<AssetKind>({{"texture", "assets/textures", " .png ", "Textures"},
                              {"image", "assets/sprites", " .png .aseprite .ase ", "Sprites"},
                              {"sprite", "assets/sprites", " .png .aseprite .ase ", "Sprites"},
                              {"sound", "assets/sounds", soundEndings, "Sounds"},
                              {"model", "assets/models", " .glb .gltf .vox ", "Models"},
                              {"font", "assets/fonts", fontEndings, "Fonts"},
                              {"replay", "replays", " .replay ", "Replays"},
                              {"picture", "assets/images", imageEndings, "Pictures"}});

/// Such a file may lie anywhere in the game.
bool isNamedByPath(std::string_view subject)
{
    return subject == "picture" || subject == "replay";
}

const AssetKind& assetKindOf(const std::string& subject)
{
    return *std::ranges::find(assetKinds, subject, &AssetKind::subject);
}

/// The changes that copy a file into a folder, under a name that is free there or that holds the same bytes.
Import copyInto(const fs::path& file, const fs::path& folder)
{
    const std::string bytes = readFile(file, maxEditedMiB);
    if (isImageFile(file) && extensionOf(file) != ".svg")
        static_cast<void>(imageNodeFor(file));
    const std::vector there = filesOfGame(folder);
    for (int count = 1;; ++count) {
        const std::string name = nameForFile(file) + (count == 1 ? "" : '_' + std::to_string(count));
        const fs::path to = folder / pathFromText(name + extensionOf(file));
        if (bytesOnDisk(to) == bytes)
            return {{}, to};
        if (std::ranges::none_of(there, [&](const fs::path& other) {
                return other.parent_path() == folder && sameName(pathText(other.stem()), name);
            }))
            return {{{to, bytes}}, to};
    }
}

Import importAs(const fs::path& file, const AssetKind& kind, const fs::path& game)
{
    if (!isAmong(extensionOf(file), kind.endings))
        throw Error(pathText(file), "is none of the " + lowerCase(kind.what) +
                                        " that a game can have: " + joined(splitWords(kind.endings), ", "));
    const fs::path folder = fileInGame(game, kind.folder);
    if (liesInside(file, isNamedByPath(kind.subject) ? game : folder))
        return {{}, file};
    if (!isModelFile(file) && !isAsepriteFile(file))
        return copyInto(file, folder);
    if (const fs::path same = folder / pathFromText(nameForFile(file) + extensionOf(file));
        bytesOnDisk(same) == bytesOnDisk(file))
        return {{}, same};
    return isModelFile(file) ? importModel(file, game, nameForFile(file))
                             : importSprite(file, game, nameForFile(file));
}

void applyMaking(const EditorContext& context, const std::string& name, const FileChanges& changes)
{
    if (changes.empty())
        return;
    context.changeFiles(name, changes);
    context.rereadGame();
}

/// Adds an entry to a file such as blocks.json, which is made if need be.
void addDefinition(const EditorContext& context, FileChanges& changes, const std::string& list,
                   const std::string& name, const std::string& json)
{
    const fs::path path = fileInGame(context.folder, list + ".json");
    if (context.unsaved && context.unsaved().contains(path))
        throw Error("save " + list + ".json first, since this adds to it");
    const TextFile file(path, bytesOnDisk(path).value_or("{\n    \"" + list + "\": {\n    }\n}\n"));
    JsonText text(file.text(), pathText(path));
    text.set({list, name}, json);
    changes[path] = file.bytesOf(text.text());
}

template <typename List>
std::string freeNameIn(const List& list, const std::string& wanted)
{
    std::string name = wanted;
    for (int count = 2; list.find(name); ++count)
        name = wanted + '_' + std::to_string(count);
    return name;
}

std::string addPrefab(const EditorContext& context, FileChanges& changes, const std::string& art,
                      const std::string& component)
{
    std::string name = freeNameIn(context.game->prefabs, fileNameFor(art.substr(art.rfind('/') + 1)));
    changes[fileInGame(context.folder, "prefabs") / pathFromText(name + ".json")] =
        "{\n    \"format\": 1,\n    \"components\": {\n        " + component + "\n    }\n}\n";
    return name;
}

std::string spriteJson(const std::string& image, const std::string& name, const std::string& rest)
{
    return "{ " + (sameName(image, name) ? "" : "\"image\": " + jsonString(image) + ", ") +
           R"("layer": "standing")" + rest + " }";
}

} // namespace

bool isSoundFile(const fs::path& file)
{
    return isAmong(extensionOf(file), soundEndings);
}

bool isFontFile(const fs::path& file)
{
    return isAmong(extensionOf(file), fontEndings);
}

bool isImageFile(const fs::path& file)
{
    return isAmong(extensionOf(file), imageEndings);
}

std::string bringIn(const EditorContext& context, const fs::path& file, const std::string& subject)
{
    Import import = importAs(file, assetKindOf(subject), context.folder);
    std::string name = isNamedByPath(subject) ? relativeText(import.file, context.folder)
                                              : thingOfFile(import.file, context.folder).second;
    if (subject == "sprite" && !isAsepriteFile(file) && !context.game->sprites.find(name))
        addDefinition(context, import.changes, "sprites", name, spriteJson(name, name, ""));
    applyMaking(context, "Bring in " + pathText(file.filename()), import.changes);
    return name;
}

bool isAssetSubject(const std::string& subject)
{
    return std::ranges::count(assetKinds, subject, &AssetKind::subject) > 0;
}

FormField assetField(const EditorContext& context, std::string label, const std::string& subject,
                     std::string value, const SetText& set)
{
    const AssetKind& kind = assetKindOf(subject);
    FormField field{.kind = FormField::Kind::Image,
                    .label = std::move(label),
                    .value = std::move(value),
                    .set =
                        [&context, subject, set](const std::string& given) {
                            set(pathFromText(given).is_absolute()
                                    ? bringIn(context, pathFromText(given), subject)
                                    : given);
                        },
                    .filter = std::string(kind.what) + " (*" + joined(splitWords(kind.endings), " *") + ')'};
    if (subject == "sprite") {
        field.choices = listOf(context.game->sprites.names());
        std::ranges::transform(field.choices, std::back_inserter(field.pictures),
                               [](const std::string& name) { return "sprite:" + name; });
        return field;
    }
    const fs::path folder = isNamedByPath(subject) ? context.folder : fileInGame(context.folder, kind.folder);
    for (const fs::path& file : context.files) {
        if (!isAmong(extensionOf(file), kind.endings) || !liesInside(file, folder))
            continue;
        field.choices.push_back(isNamedByPath(subject) ? relativeText(file, context.folder)
                                                       : thingOfFile(file, context.folder).second);
        field.pictures.push_back(subject == "replay" ? "icon:play" : "file:" + pathText(file));
    }
    return field;
}

bool isPrefabSource(const fs::path& file, const fs::path& game)
{
    const std::string subject = liesInside(file, game) ? thingOfFile(file, game).first : "";
    // A .vox file from outside is as likely to be a structure.
    return subject == "prefab" || subject == "image" || isAsepriteFile(file) ||
           (isModelFile(file) && (subject == "model" || extensionOf(file) != ".vox"));
}

std::string prefabFor(const EditorContext& context, const fs::path& file)
{
    if (liesInside(file, context.folder) && thingOfFile(file, context.folder).first == "prefab")
        return thingOfFile(file, context.folder).second;
    const bool isModel = isModelFile(file);
    const std::string art = bringIn(context, file, isModel ? "model" : "sprite");
    const std::shared_ptr game = context.game;
    const std::size_t component = game->components.require(isModel ? "model" : "sprite", "component");
    const char* field = isModel ? "file" : "look";
    for (const Prefab& prefab : game->prefabs) {
        if (const auto look = prefab.components.find(component); &prefab != &game->prefabs[game->player] &&
                                                                 look != prefab.components.end() &&
                                                                 sameName(look->second[field].text(), art))
            return prefab.name;
    }
    // A model in centimetres or in kilometres would not be seen.
    const double height =
        sizeOfLook({{component, game->components[component].initial.with(field, art)}}, *game).y;
    const std::string scale = isModel && height > 0 && (height > 16 || height < 0.1)
                                  ? R"(, "scale": )" + plainNumber(std::clamp(1.5 / height, 1e-4, 64.0))
                                  : "";
    FileChanges changes;
    std::string name = addPrefab(context, changes, art,
                                 jsonString(game->components[component].name) + ": { " + jsonString(field) +
                                     ": " + jsonString(art) + scale + " }");
    applyMaking(context, "Make the prefab " + name, changes);
    return name;
}

std::string triggerPrefab(const EditorContext& context)
{
    const std::shared_ptr game = context.game;
    const std::size_t trigger = game->components.require("trigger", "component");
    for (const Prefab& prefab : game->prefabs) {
        if (prefab.name.starts_with("region") && prefab.components.contains(trigger))
            return prefab.name;
    }
    FileChanges changes;
    std::string name = addPrefab(context, changes, "region", R"("trigger": {})");
    applyMaking(context, "Make the prefab " + name, changes);
    return name;
}

std::string blockFor(const EditorContext& context, const fs::path& file)
{
    Import import = importAs(file, assetKindOf("texture"), context.folder);
    const Image image = readPng(file, 1024);
    if (image.height % image.width != 0)
        throw Error(pathText(file), "is " + std::to_string(image.width) + " by " +
                                        std::to_string(image.height) +
                                        " pixels; a block's texture is a square, or several in a column");
    const std::string texture = thingOfFile(import.file, context.folder).second;
    std::string name = lowerCase(texture.substr(texture.rfind('/') + 1));
    std::ranges::replace_if(
        name, [](char letter) { return !isNameLetter(letter); }, '_');
    if (import.changes.empty() && context.game->blocks.find(name))
        return name;
    name = freeNameIn(context.game->items, name);
    const auto hasAlpha = [&](int low, int high) {
        return std::ranges::any_of(image.pixels,
                                   [&](const Rgba& pixel) { return pixel[3] >= low && pixel[3] <= high; });
    };
    const std::string look =
        hasAlpha(1, 254) ? R"(, "look": "translucent")" : (hasAlpha(0, 0) ? R"(, "look": "cutout")" : "");
    addDefinition(context, import.changes, "blocks", name,
                  R"({ "texture": )" + jsonString(texture) + look + " }");
    applyMaking(context, "Make the block " + name, import.changes);
    return name;
}

void askForSheetPrefab(EditorContext& context, const fs::path& file)
{
    const TilePos pixels = imageNodeFor(file).pixels;
    const int side = pixels.x % pixels.y == 0 ? pixels.y : 0;
    const auto plan =
        std::make_shared<Slicing>(Slicing{nameForFile(file), side > 0 ? TilePos{side, side} : pixels});
    const Callback make = [&context, plan, file, pixels] {
        checkNewName(plan->name);
        Import import = importAs(file, assetKindOf("image"), context.folder);
        const std::string sprite = freeNameIn(context.game->sprites, plan->name);
        const TilePos cells{pixels.x / plan->tile.x, pixels.y / plan->tile.y};
        if (std::min(cells.x, cells.y) == 0)
            throw Error(pathText(file), "is smaller than one frame");
        std::vector<std::string> clips;
        for (int row = 0; cells != TilePos{1, 1} && row < cells.y; ++row)
            clips.push_back(jsonString(row == 0 ? "idle" : "row" + std::to_string(row + 1)) +
                            R"(: { "row": )" + std::to_string(row) + R"(, "frames": )" +
                            std::to_string(cells.x) + " }");
        const std::string cut = R"(, "cell": [)" + std::to_string(plan->tile.x) + ", " +
                                std::to_string(plan->tile.y) + R"(], "rate": 8, "clips": {)" + "\n    " +
                                joined(clips, ",\n    ") + "\n}";
        addDefinition(
            context, import.changes, "sprites", sprite,
            spriteJson(thingOfFile(import.file, context.folder).second, sprite, clips.empty() ? "" : cut));
        const std::string name = addPrefab(context, import.changes, sprite,
                                           R"("sprite": { "look": )" + jsonString(sprite) +
                                               (clips.empty() ? "" : R"(, "clip": "idle")") + " }");
        applyMaking(context, "Make the prefab " + name, import.changes);
    };
    context.ask(
        {"Make a prefab from a sheet", "Each row becomes a clip.", {{"Make", make}}, [plan, file, pixels] {
             return slicingForm(plan, file, pixels, "Frame");
         }});
}

void askWhatPictureIs(EditorContext& context, const fs::path& file, const Callback& asTileset)
{
    Question question{"What is " + pathText(file.filename()) + " to be?", "", {}, [file] {
                          return Fields{{FormField::Kind::Picture, "", "image:" + pathText(file)}};
                      }};
    if (extensionOf(file) != ".svg")
        question.answers.emplace_back("Tileset", [&context, file, asTileset] {
            asTileset ? asTileset() : askForSlicing(context, file, {16, 16}, context.open);
        });
    if (extensionOf(file) == ".png") {
        question.answers.emplace_back("Block", [&context, file] { blockFor(context, file); });
        question.answers.emplace_back("Sprite", [&context, file] { askForSheetPrefab(context, file); });
    }
    if (!liesInside(file, context.folder))
        question.answers.emplace_back("Picture", [&context, file] { bringIn(context, file, "picture"); });
    context.ask(question);
}

} // namespace lapidary
