#include "authoring/renaming/References.h"

#include "authoring/document/Forms.h"
#include "content/CoreComponents.h"
#include "content/InputActions.h"
#include "content/achievements/Achievements.h"
#include "content/dialogues/Dialogues.h"
#include "core/Files.h"
#include "formats/Aseprite.h"
#include "formats/tiled/JsonVocabulary.h"
#include "sim/Event.h"

namespace lapidary {

namespace {

struct Mention {
    const char* sorts;
    const char* keys;
    const char* subject;
};

constexpr auto keyMentions = std::to_array<Mention>({
    {" blocks items particles ", " texture side top bottom front upper ", "texture"},
    {" blocks ", " drop item ", "item"},
    {" blocks items ", " becomes spawns throws entity ", "prefab"},
    {" recipes ", " item others at ", "item"},
    {" spawns ", " on ", "item"},
    {" spawns ", " biomes ", "biome"},
    {" game ", " weather ", "weather"},
    {" spawns levels prefabs ", " prefab ", "prefab"},
    {" levels structures ", " block palette ", "item"},
    {" biomes ",
     " stone floor deepstone snow water wall chest spawners post beam rail light web finds block trunk "
     "leaves top soil rock shore watertop ",
     "item"},
    {" levels prefabs ", " name ", "name"},
    {" patterns ", " sprite spark ", "sprite"},
    {" patterns ", " also then trail ", "pattern"},
    {" patterns ", " sound ", "sound"},
    {" sprites ", " image ", "image"},
    {" game ", " player ", "prefab"},
    {" game ", " firstlevel ", "level"},
    {" game ", " firstphase to ", "phase"},
    {" game ", " music ", "sound"},
    {" game ", " opening timeline ", "timeline"},
    {" timelines ", " level ", "level"},
    {" timelines ", " replay ", "file"},
    {" timelines ", " talk ", "node"},
});

bool isIndex(const std::string& step)
{
    return !step.empty() && step.front() >= '0' && step.front() <= '9';
}

std::string subjectInType(const ValueType* type, std::span<const std::string> path, bool own)
{
    for (const std::string& step : path) {
        if (!type)
            return {};
        const auto part = std::ranges::find_if(type->parts, [&](const ValueType& one) {
            return type->hasEntries() || sameName(one.name, step);
        });
        type = part == type->parts.end() ? nullptr : &*part;
    }
    if (type && type->kind == ValueType::Kind::Item)
        return "item";
    if (!type || type->kind != ValueType::Kind::Text)
        return {};
    return own && type->catalog == Catalog::None ? "any" : nounOf(type->catalog);
}

/// In an element of a timeline: a field of a component, or the value of one of its keys.
std::string subjectInElement(const JsonPath& path, const Game& game)
{
    static const std::map<std::string, std::string> named{
        {"prefab.file", "prefab"}, {"timeline.file", "timeline"}, {"sound.file", "sound"},
        {"image.file", "file"},    {"entity.called", "name"},     {"entity.lookat", "name"},
        {"prefab.lookat", "name"}, {"camera.lookat", "name"}};
    const bool isKey = sameName(path[2], "keys");
    if (isKey && (path.size() < 6 || path[5] != "1"))
        return {};
    JsonPath steps = splitWords(lowerCase(isKey ? path[3] : path[3] + '.' + path[4]), ".");
    if (const auto found = named.find(joined(steps, ".")); found != named.end())
        return found->second;
    steps.insert(steps.end(), path.begin() + (isKey ? 6 : 5), path.end());
    const auto index = steps.empty() ? std::nullopt : game.components.indexOf(steps.front());
    return index ? subjectInType(&game.components[*index], std::span(steps).subspan(1),
                                 *index >= engineComponentTypes().size())
                 : "";
}

/// The initial value of a variable, or of a field that the game declares.
std::string subjectOfInitial(const JsonPath& path, const Game& game)
{
    const auto initial = std::ranges::find(path, "initial");
    if (initial == path.end() || initial - path.begin() < 2)
        return {};
    JsonPath steps;
    std::copy_if(path.begin() + 2, path.end(), std::back_inserter(steps),
                 [](const std::string& step) { return step != "initial" && step != "fields"; });
    const ValueType* type =
        sameName(path[0], "variables") ? game.variables.find(path[1]) : game.components.find(path[1]);
    return subjectInType(type, steps, true);
}

} // namespace

std::string sortOfFile(const std::filesystem::path& path, const std::filesystem::path& folder)
{
    const std::string relative = lowerCase(relativeText(path, folder));
    return relative.substr(0, relative.find_first_of("/."));
}

std::string subjectAt(const std::string& sort, const JsonPath& path, const Game& game)
{
    if (sort == "imports")
        return path.size() == 2 ? "item" : "";
    if (sort == "timelines" && path.size() >= 5)
        return subjectInElement(path, game);
    const auto components =
        std::ranges::find_if(path, [](const std::string& step) { return sameName(step, "components"); });
    if (sort != "game" && components != path.end() && components + 1 != path.end()) {
        if (path.end() - components == 3 && sameName(components[1], "model") &&
            sameName(path.back(), "texture"))
            return "texture";
        if ((sameName(components[1], "portal") && sameName(path.back(), "at")) ||
            (isAmong(lowerCase(components[1]), " joint attached ") &&
             isAmong(lowerCase(path.back()), " to from ") &&
             game.components.indexOf(components[1]) < engineComponentTypes().size()))
            return "name";
        const auto index = game.components.indexOf(components[1]);
        return index ? subjectInType(&game.components[*index], {components + 2, path.end()},

                                     *index >= engineComponentTypes().size())
                     : "";
    }
    const auto key = std::find_if_not(path.rbegin(), path.rend(), isIndex);
    for (const Mention& mention : keyMentions) {
        if (key != path.rend() && isAmong(sort, mention.sorts) && isAmong(lowerCase(*key), mention.keys))
            return mention.subject;
    }
    return sort == "game" ? subjectOfInitial(path, game) : "";
}

std::string subjectOfEvent(const EventType& event)
{
    return event.subject == EventSubject::Block ? "item" : event.noun();
}

std::string subjectInAchievements(const JsonText& json, const JsonPath& path)
{
    const auto key = std::find_if_not(path.rbegin(), path.rend(), isIndex);
    const std::string name = key == path.rend() ? "" : lowerCase(*key);
    if (name == "icon" || name == "background")
        return namesPicture(json.find(path)->text) ? "file" : "item";
    if (name != "of" && name != "collect")
        return {};
    JsonPath beside(path.begin(), key.base());
    beside.back() = "member";
    if (name == "collect" && json.find(beside))
        return "any";
    beside.back() = "on";
    const JsonValue* event = json.find(beside);
    const EventType* type = event ? findEventType(event->text) : nullptr;
    return type ? subjectOfEvent(*type) : "";
}

std::string subjectOfKeys(const std::string& sort, const JsonPath& path)
{
    const std::string last = path.empty() ? "" : lowerCase(path.back());
    if (sort == "game")
        return path.size() == 1 && isAmong(last, " variables components phases actions ")
                   ? last.substr(0, last.size() - 1)
                   : "";
    if (isAmong(sort, " achievements scenarios ") && last == "variables")
        return "variable";
    if (isAmong(sort, " prefabs levels timelines ") && isAmong(last, " components bind keys "))
        return "component";
    if (sort == "achievements")
        return path.size() == 4 && sameName(path[2], "reward") && sameName(path[3], "items") ? "item" : "";
    static const std::map<std::string, std::string> defined{{"blocks", "item"},    {"items", "item"},
                                                            {"biomes", "biome"},   {"particles", "effect"},
                                                            {"sprites", "sprite"}, {"patterns", "pattern"}};
    if (path.size() == 1 && sameName(path[0], sort) && defined.contains(sort))
        return defined.at(sort);
    if (sort == "blocks" && path.size() == 1 && last == "textures")
        return "texture";
    if (sort != "biomes" || path.size() != 3)
        return {};
    if (sameName(path[2], "plants"))
        return "item";
    return sameName(path[2], "structures") ? "structure" : "";
}

bool isExpressionAt(const std::string& sort, const JsonPath& path)
{
    if (sort == "game")
        return sameName(path.front(), "phases") && sameName(path.back(), "when");
    if (sort == "achievements")
        return isAmong(lowerCase(path.back()), " when amount member value ");
    return sort == "prefabs" && sameName(path.front(), "bind");
}

std::vector<std::string> namesOfSubject(const std::string& subject, const Game& game)
{
    const std::map<std::string, std::span<const std::string>> lists{
        {"item", game.items.names()},
        {"prefab", game.prefabs.names()},
        {"level", game.levels.names()},
        {"structure", game.structures.names()},
        {"biome", game.biomeNames.names()},
        {"effect", game.particles.names()},
        {"sound", game.sounds.names()},
        {"model", game.models.names()},
        {"sprite", game.sprites.names()},
        {"pattern", game.patterns.names()},
        {"weather", game.sky.weathers.names()},
        {"timeline", game.timelines.names()},
        {"node", dialoguesOf(game).nodes.names()},
        {"phase", game.phases.names()},
        {"variable", game.variables.names()},
        {"component",
         game.components.names().subspan(std::min(game.components.size(), engineComponentTypes().size()))},
        {"action", game.actions.names().subspan(std::min(game.actions.size(), engineActions().size()))},
        {"achievement", achievementsOf(game).all.names()}};
    if (subject == "block") {
        std::vector<std::string> blocks;
        for (const ItemType& item : game.items) {
            if (item.block != BlockId::Air)
                blocks.push_back(item.name);
        }
        return blocks;
    }
    if (subject != "texture" && subject != "image")
        return lists.contains(subject) ? listOf(lists.at(subject)) : std::vector<std::string>();
    std::vector<std::string> names;
    for (const std::filesystem::path& file :
         filesOfGame(fileInGame(game.folder, subject == "image" ? "assets/sprites" : "assets/textures"))) {
        if (sameName(pathText(file.extension()), ".png") || (subject == "image" && isAsepriteFile(file)))
            names.push_back(thingOfFile(file, game.folder).second);
    }
    return names;
}

std::pair<std::string, std::string> thingOfFile(const std::filesystem::path& path,
                                                const std::filesystem::path& folder)
{
    const std::string relative = relativeText(std::filesystem::path(path).replace_extension(), folder);
    for (const std::string_view place : {"prefabs/", "levels/", "structures/", "timelines/",
                                         "assets/textures/", "assets/sounds/", "assets/models/"}) {
        const std::string_view kind = place.substr(place.starts_with("assets") ? place.find('/') + 1 : 0);
        if (lowerCase(relative).starts_with(place))
            return {std::string(kind.substr(0, kind.size() - 2)), relative.substr(place.size())};
    }
    if (const std::string_view place = "assets/sprites/"; lowerCase(relative).starts_with(place))
        return {"image", relative.substr(place.size())};
    return {{}, pathText(path.stem())};
}

} // namespace lapidary
