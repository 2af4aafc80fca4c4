#include "engine/storage/Saved.h"

namespace lapidary::test {
namespace {

namespace fs = std::filesystem;

/// A small game as plain data, which can be changed at random and written out.
struct Release {
    struct Placed {
        std::string prefab;
        std::string name;
        int x = 0;
        int most = 0;
    };

    /// By kind, as `renamed` has them, and then by name: the JSON of a prefab's components or of a type.
    std::map<std::string, std::map<std::string, std::string>> things{
        {"prefabs",
         {{"hero", R"("health": {}, "inventory": {})"},
          {"crate", R"("health": {})"},
          {"sheep", R"("walker": {})"}}},
        {"variables",
         {{"a", R"("integer")"}, {"b", R"("text")"}, {"c", R"("prefab")"}, {"d", R"("entity")"}}},
        {"components", {{"mana", R"("number")"}, {"tag", R"("item")"}}},
        {"items", {{"coin", ""}, {"key", ""}}},
        {"blocks", {{"glass", ""}, {"moss", ""}}},
        {"phases", {{"shop", ""}}},
        {"levels", {{"yard", ""}}}};
    std::map<std::string, std::map<std::string, std::string>> renamed;
    std::vector<Placed> placed{
        {"crate", "", 2}, {"crate", "", 4}, {"sheep", "dolly", 6}, {"sheep", "", 8, 5}};
    std::string player = "hero";
    int top = 9;
    bool isMap = false;

    [[nodiscard]] std::string members(const std::string& kind,
                                      const std::function<std::string(const std::string&)>& value) const
    {
        std::string json;
        for (const auto& [name, text] : things.at(kind))
            json += '"' + name + "\": " + value(text) + ',';
        return '"' + kind + "\": {" + json + '}';
    }

    void writeLevel(const TinyGame& files, const std::string& level) const
    {
        std::string entities;
        for (const Placed& one : placed) {
            if (!things.at("prefabs").contains(one.prefab))
                continue;
            const std::string x = std::to_string(one.x * (isMap ? 16 : 1));
            entities += isMap ? R"(<object name=")" + one.name + R"(" x=")" + x +
                                    R"(" y="99"><properties><property name="prefab" value=")" + one.prefab +
                                    R"("/></properties></object>)"
                              : R"({"prefab": ")" + one.prefab + R"(", "name": ")" + one.name +
                                    R"(", "at": [)" + x + ", 10, 5]" +
                                    (one.most > 0 ? R"(, "components": {"health": {"most": )" +
                                                        std::to_string(one.most) + "}}"
                                                  : "") +
                                    "},";
        }
        if (isMap)
            files.write("levels/" + level + ".tmx", R"(<map orientation="orthogonal" width="20" height=")" +
                                                        std::to_string(top) +
                                                        R"(" tilewidth="16" tileheight="16"><objectgroup>)" +
                                                        entities + "</objectgroup></map>");
        else
            files.write(
                "levels/" + level + ".json",
                R"({"start": [0.5, 10, 0.5], "blocks": [{"block": "rock", "from": [-30, 0, -30], "to": [30, )" +
                    std::to_string(top) + R"(, 30]}], "entities": [)" + entities + "]}");
    }

    [[nodiscard]] std::shared_ptr<const Game> load(const TinyGame& files) const
    {
        fs::remove_all(files.path / "prefabs");
        fs::remove_all(files.path / "levels");
        for (const auto& [name, components] : things.at("prefabs"))
            files.write("prefabs/" + name + ".json", R"({"components": {)" + components + "}}");
        const auto textured = [](const std::string&) { return R"({"texture": "rock"})"; };
        files.write("items.json", '{' + members("items", textured) + '}');
        std::string blocks = members("blocks", textured);
        files.write("blocks.json",
                    '{' + blocks.insert(blocks.size() - 1, R"("rock": {"texture": "rock"})") + '}');
        const std::string& level = things.at("levels").begin()->first;
        writeLevel(files, level);
        std::string renames;
        for (const auto& [kind, names] : renamed) {
            renames += '"' + kind + "\": {";
            for (const auto& [from, to] : names)
                renames += '"' + from + "\": \"" + to + "\",";
            renames += "},";
        }
        files.write(
            "game.json",
            R"({"format": 1, "name": "Tiny", "firstLevel": ")" + level + R"(", "player": ")" + player +
                R"(", "renamed": {)" + renames + "}," + members("variables", std::identity()) + ',' +
                members("components", [](const std::string& type) { return R"({"v": )" + type + '}'; }) +
                ',' + members("phases", [](const std::string&) { return "{}"; }) + '}');
        return files.load();
    }
};

std::string anyType(Random& random)
{
    static const std::vector<std::string> types{
        R"("integer")",
        R"("number")",
        R"("text")",
        R"("boolean")",
        R"("prefab")",
        R"("level")",
        R"("item")",
        R"("vector")",
        R"("entity")",
        R"({"type": "integer", "max": 3, "initial": 2})",
        R"({"type": "list", "of": "number"})",
        R"({"type": "list", "of": "integer", "max": 2})",
        R"({"type": "list", "of": "prefab"})",
        R"({"type": "record", "fields": {"p": "integer", "q": "text"}})",
        R"({"type": "record", "fields": {"p": "number"}})"};
    return anyOf(types, random);
}

std::string anyComponents(Random& random)
{
    std::string json;
    const std::string number = std::to_string(random.between(1, 4));
    for (const char* start :
         {R"("health": {"most": )", R"("walker": {"walkSpeed": )", R"("inventory": {"size": )",
          R"("respawn": {"delay": )", R"("figure": {"size": )"})
        json += random.chance(0.5F) ? start + number + "}," : "";
    return json;
}

void renameOrDrop(Release& release, Random& random)
{
    auto& [kind, things] = anyOf(release.things, random);
    if (things.empty())
        return;
    const std::string from = anyOf(things, random).first;
    const std::string to = "n" + std::to_string(random.next() % 1'000'000);
    const bool isNeeded = kind == "levels" || from == release.player;
    if (isNeeded || random.chance(0.7F))
        things[to] = things[from];
    things.erase(from);
    if (things.contains(to) && random.chance(0.7F))
        release.renamed[kind][from] = to;
    release.player = release.player == from ? to : release.player;
    for (Release::Placed& one : release.placed)
        one.prefab = one.prefab == from ? to : one.prefab;
}

void changeAtRandom(Release& release, Random& random)
{
    auto& typed = release.things[random.chance(0.5F) ? "variables" : "components"];
    auto& [prefab, components] = anyOf(release.things["prefabs"], random);
    switch (random.below(9)) {
    case 0:
        components = anyComponents(random);
        break;
    case 1:
        typed[typed.empty() ? "z" : anyOf(typed, random).first] = anyType(random);
        break;
    case 2:
        release.top = random.between(7, 13);
        break;
    case 3:
        release.placed.push_back({prefab, "", random.between(1, 19), random.below(3)});
        break;
    case 4:
        if (release.placed.size() > 1)
            release.placed.erase(release.placed.begin() +
                                 random.below(static_cast<int>(release.placed.size())));
        break;
    case 5:
        anyOf(release.placed, random).x = random.between(1, 19);
        anyOf(release.placed, random).most = random.below(3);
        break;
    default:
        renameOrDrop(release, random);
    }
}

Value anyValue(const ValueType& type, World& world, Random& random)
{
    using enum ValueType::Kind;
    const Catalog catalog = type.kind == Item ? Catalog::Item : type.catalog;
    const std::vector entities = world.entities.with<Identity>();
    Value::List entries;
    Value::Record fields;
    if (const std::span names = namesIn(catalog, *world.game); catalog != Catalog::None)
        return anyOf(names, random);
    switch (type.kind) {
    case Flag:
        return random.chance(0.5F);
    case Integer:
    case Number:
        return random.between(1, 6) + (type.kind == Number ? 0.5 : 0);
    case Text:
        return random.chance(0.5F) ? "17" : "some words";
    case Entity:
        return anyOf(entities, random);
    case List:
        for (int left = random.below(static_cast<int>(std::min(type.high, 4.0)) + 1); left > 0; --left)
            entries.push_back(anyValue(type.parts.front(), world, random));
        return entries;
    default:
        for (const ValueType& part : type.parts)
            fields.emplace_back(part.name, anyValue(part, world, random));
        return fields;
    }
}

/// Does what rules might.
void playAtRandom(Session& session, Random& random)
{
    World& world = session.world();
    const Game& game = *world.game;
    session.wait(random.between(1, 20));
    for (int step = 0; step < 12; ++step) {
        const std::vector entities = world.entities.with<Identity>();
        const Entity entity = anyOf(entities, random);
        const std::size_t own = engineComponentTypes().size() + random.below(2);
        const std::size_t health = game.components.require("health", "component");
        const std::size_t variable = random.below(4);
        const int choice = random.below(9);
        if (choice == 0 && entity != world.player)
            world.entities.destroy(entity);
        else if (choice == 1)
            spawn(world, anyOf(game.prefabs, random), {random.between(1, 9), 10, 3});
        else if (choice == 2)
            writeComponent(world.entities, entity, health, {}, game);
        else if (choice == 3)
            changeComponent(world.entities, entity, health,
                            Value::Record{{random.chance(0.5F) ? "most" : "points", random.between(1, 4)}},
                            game);
        else if (choice == 4 && own < game.components.size())
            changeComponent(world.entities, entity, own, anyValue(game.components[own], world, random), game);
        else if (choice == 5)
            world.terrain.setBlock({random.between(-20, -2), random.between(8, 12), 0},
                                   static_cast<BlockState>(random.below(2)));
        else if (choice == 6)
            world.phase = game.phases[game.phases.size() - 1].name;
        else if (variable < game.variables.size())
            world.variables.set(variable, conform(game.variables[variable],
                                                  anyValue(game.variables[variable], world, random),
                                                  game.variables[variable].initial, game));
    }
    world.events.clear();
}

TEST_F(Saved, UnderAnyChangesAWorldOpensAndGoingBackToTheOldGameRestoresAll)
{
    checkProperty(60, 6, [&](Random& random, int changes) -> std::string {
        fs::remove(file);
        dropBackups();
        Release first;
        first.isMap = random.chance(0.3F);
        for (int change = 0; change < 4; ++change)
            changeAtRandom(first, random);
        first.top = 9; // or the player would start buried
        Fingerprint left;
        {
            Session session(file, first.load(*this));
            playAtRandom(session, random);
            session.save();
            left = Fingerprint::of(session.world());
        }
        Release later = first;
        for (int release = random.between(1, 3); release > 0; --release) {
            for (int change = random.between(1, std::max(1, changes)); change > 0; --change)
                changeAtRandom(later, random);
            if (std::string failure = Session(file, later.load(*this)).save(); !failure.empty())
                return failure;
        }
        // A copy is played on, and goes back after that.
        const fs::path copy = folder.path() / "copy.world";
        fs::copy(file, copy, fs::copy_options::overwrite_existing);
        for (const Release& release : {later, first}) {
            Session session(copy, release.load(*this));
            playAtRandom(session, random);
            if (std::string failure = session.save(); !failure.empty())
                return failure;
        }
        Session back(file, first.load(*this));
        const Fingerprint restored = Fingerprint::of(back.world());
        return restored.hash == left.hash ? "" : "it differs in " + restored.differenceFrom(left);
    });
}

} // namespace
} // namespace lapidary::test
