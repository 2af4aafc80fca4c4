#include "content/achievements/AchievementsFile.h"

#include "content/BlocksFile.h"
#include "content/FileKind.h"
#include "core/Files.h"

namespace lapidary {
namespace {

constexpr int deepestTree = 100;

std::string readColour(const ValueReader& value)
{
    std::string colour = value.name();
    const bool fits = colour.starts_with('#') && (colour.size() == 7 || colour.size() == 9) &&
                      colour.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
    if (fits || !value.is(JsonValue::Kind::String))
        return colour;
    value.fault(inQuotes(value.text()) + R"( is no colour; write "#rrggbb" or "#aarrggbb")");
    return {};
}

class AchievementsReader {
public:
    AchievementsReader(const GameFolder& files, Game& game, Achievements& into)
        : m_files(files), m_game(game), m_into(into)
    {
    }

    void read(ObjectReader& root)
    {
        root["screen"].object([&](ObjectReader& screen) {
            m_into.layout = static_cast<Achievements::Layout>(screen["layout"].choice("layout"));
            m_into.background = readPicture(screen["background"]);
            m_into.accent = readColour(screen["accent"]);
            m_into.veil = readColour(screen["veil"]);
        });
        for (const ValueReader& value : root["categories"].exactMembers())
            readCategory(value);
        for (const ValueReader& value : root["achievements"].elements())
            value.object([&](ObjectReader& object) { readAchievement(object, value.line()); });
        for (std::size_t index = 0; index < m_parents.size(); ++index)
            m_into.all[index].parent =
                m_parents[index].exists() ? findParent(m_parents[index]) : std::nullopt;
        for (std::size_t index = 0; index < m_parents.size(); ++index)
            checkAncestors(index);
    }

private:
    std::filesystem::path readPicture(const ValueReader& value)
    {
        const std::string name = value.text();
        if (const auto known = m_pictures.find(name); known != m_pictures.end())
            return known->second;
        try {
            if (!value.is(JsonValue::Kind::String))
                return {};
            const std::filesystem::path path = m_files.find(name);
            const std::string bytes = m_files.read(path, Achievements::maxPictureMiB);
            if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xff\xd8"))
                throw Error(inQuotes(name) + " is neither a PNG nor a JPEG file");
            return m_pictures[name] = path;
        } catch (const Error& error) {
            // A missing picture is only a warning, since the game can be played without it.
            m_game.warnings.push_back(error.causeAt(value.file(), value.line()).asWarning());
            return {};
        }
    }

    void readCategory(const ValueReader& value)
    {
        if (m_into.categories.find(value.key()))
            return value.fault("there are two categories called " + inQuotes(value.key()));
        AchievementCategory& category = m_into.categories.add({value.key(), labelFromName(value.key())});
        value.object([&](ObjectReader& object) {
            category.label = object["label"].text();
            category.colour = readColour(object["colour"]);
        });
    }

    void readReward(ObjectReader& object, Reward& reward) const
    {
        reward.text = object["text"].text();
        for (const ValueReader& value : object["items"].members()) {
            if (const auto item = value.keyChoice(m_game.items.names(), "item"))
                reward.items.emplace_back(static_cast<ItemId>(*item), value.integer());
        }
        for (const ValueReader& value : object["variables"].members()) {
            const auto index = value.keyChoice(m_game.variables.names(), "variable");
            const Variable* variable = index ? &m_game.variables[*index] : nullptr;
            if (variable && variable->scope == Variable::Scope::Profile)
                value.fault("a reward goes to a world, and " + inQuotes(variable->name) +
                            " belongs to the profile");
            else if (variable && variable->kind == ValueType::Kind::Integer)
                reward.variables.emplace_back(*index, value.integer());
            else if (variable && variable->kind == ValueType::Kind::Number)
                reward.variables.emplace_back(*index, value.exact());
            else if (variable)
                value.fault("a reward adds to a number, and " + inQuotes(variable->name) + " is none");
        }
        reward.exists = !reward.text.empty() || !reward.items.empty() || !reward.variables.empty();
    }

    void readAchievement(ObjectReader& object, int line)
    {
        const ValueReader id = object["id"];
        Achievement achievement{.name = id.name(), .line = line};
        achievement.label = object["name"].text(labelFromName(achievement.name));
        achievement.description = object["description"].text();
        if (const ValueReader icon = object["icon"]; namesPicture(icon.text()))
            achievement.picture = readPicture(icon);
        else if (icon.is(JsonValue::Kind::String))
            achievement.item = static_cast<ItemId>(icon.choice(m_game.items.names(), "item").value_or(0));
        achievement.points = object["points"].integer();
        achievement.category = object["category"].choice(m_into.categories.names(), "category");
        achievement.secret = object["secret"].flag();
        object["reward"].object([&](ObjectReader& reward) { readReward(reward, achievement.reward); });
        achievement.criteria = readCriteria(object["criteria"], m_game);
        const ValueReader parent = object["parent"];

        if (!id.is(JsonValue::Kind::String))
            return;
        if (achievement.name.empty() || !std::ranges::all_of(achievement.name, isNameLetter))
            return id.fault("an id is made of letters, digits and underscores, and " + inQuotes(id.text()) +
                            " is not");
        if (const Achievement* first = m_into.all.find(achievement.name))
            return id.fault("the id " + inQuotes(achievement.name) + " is taken, at line " +
                            std::to_string(first->line));
        m_into.points += achievement.points;
        m_into.all.add(std::move(achievement));
        m_parents.push_back(parent);
    }

    [[nodiscard]] std::optional<std::size_t> findParent(const ValueReader& value) const
    {
        const auto index =
            value.is(JsonValue::Kind::String) ? m_into.all.indexOf(value.name()) : std::nullopt;
        return index ? index : value.choice(m_into.all.names(), "achievement");
    }

    /// A fault cuts the link, so that what is read is a forest all the same.
    void checkAncestors(std::size_t index)
    {
        std::string chain = m_into.all[index].name;
        int depth = 0;
        for (auto above = m_into.all[index].parent; above; above = m_into.all[*above].parent) {
            chain += " → " + m_into.all[*above].name;
            if (*above != index && ++depth <= deepestTree)
                continue;
            // One that only leads into a cycle is left to the members of that.
            if (*above != index && leadsBack(*above))
                return;
            m_parents[index].fault(*above == index ? "the parents go round in a circle: " + chain
                                                   : "this has more than the limit of " +
                                                         std::to_string(deepestTree) + " ancestors");
            m_into.all[index].parent.reset();
            return;
        }
    }

    [[nodiscard]] bool leadsBack(std::size_t index) const
    {
        auto above = m_into.all[index].parent;
        for (int step = 0; above && *above != index && step < deepestTree; ++step)
            above = m_into.all[*above].parent;
        return above == index;
    }

    const GameFolder& m_files;
    Game& m_game;
    Achievements& m_into;
    /// By achievement.
    std::vector<ValueReader> m_parents;
    std::map<std::string, std::filesystem::path> m_pictures;
};

void readAchievements(GameReading& reading)
{
    if (!reading.files.has("achievements.json"))
        return;
    const auto achievements = std::make_shared<Achievements>();
    reading.files.readJson({"achievements", reading.files.find("achievements.json")}, achievementsFile(),
                           reading.faults, [&](ObjectReader& root) {
                               AchievementsReader(reading.files, reading.game, *achievements).read(root);
                           });
    reading.game.achievements = achievements;
}

Schema achievementSchema()
{
    using namespace schema;
    const Schema reward = object({
        key("text", text(), "What players are told, in place of a list of the items and variables."),
        key("items", map(integer(1, 9999), 32), "How many of each item the player gets."),
        key("variables", map(number(-1e9, 1e9), 32), "What is added to each variable."),
    });
    return object({
        key("id", {.kind = Schema::Kind::Text, .pattern = "^[A-Za-z0-9_]+$"},
            "Letters, digits and `_`. Progress is stored under it, so it must stay the same.")
            .needed(),
        key("name", text(), "The name that players see.").derived("from the id"),
        key("description", text(), "What players must do, in words."),
        key("icon", text(), "An item, or the path of a PNG or JPEG file."),
        key("points", integer(0, 10'000), "The score that it is worth.")
            .byDefault(double{Achievement::defaultPoints}),
        key("parent", text("achievement"), "The id of its parent in the tree layout."),
        key("category", text("category"), "One of `categories`."),
        key("secret", flag(), "Whether it is hidden: players see only its points until they earn it.")
            .byDefault(false),
        key("reward", reward, "What the player gets for it."),
        key("criteria", link("criteria", criteriaSchema), "The conditions, all of which must be met.")
            .needed(),
    });
}

Schema achievementsSchema()
{
    using namespace schema;
    const Schema screen = object({
        key("layout", choice(layoutNames()), "How the achievements are arranged.").byDefault("grid"),
        key("background", text(), "The path of a PNG or JPEG file."),
        key("accent", colour(), "The colour of achievements whose category has none."),
        key("veil", colour(), "A tint over the background."),
    });
    return object({
        key("screen", screen, "The look of the achievements screen."),
        key("categories",
            map(object({label(), key("colour", colour(), "The colour of its frames and progress bars.")}),
                100),
            "The categories, by name."),
        key("achievements", list(achievementSchema(), maxAchievements), "The achievements.").needed(),
    });
}

} // namespace

const Achievements& achievementsOf(const Game& game)
{
    static const Achievements none;
    return game.achievements ? *game.achievements : none;
}

std::span<const std::string> layoutNames()
{
    static const std::vector names = splitWords("grid list tree");
    return names;
}

const FileKind& achievementsFile()
{
    static const FileKind kind{"achievements",
                               "",
                               "Achievements, and the look of their screen.",
                               achievementsSchema(),
                               readAchievements,
                               FileKind::Stage::Play};
    return kind;
}

} // namespace lapidary
