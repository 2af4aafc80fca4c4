#include "content/achievements/AchievementsFile.h"

#include "content/BlocksFile.h"
#include "core/Files.h"

namespace lapidary {
namespace {

constexpr std::size_t mostCategories = 100;
constexpr std::size_t mostRewards = 32;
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
        root.optional("screen").object([&](ObjectReader& screen) {
            m_into.layout = static_cast<Achievements::Layout>(
                screen.optional("layout").choice(layoutNames(), "layout").value_or(0));
            m_into.background = readPicture(screen.optional("background"));
            m_into.accent = readColour(screen.optional("accent"));
            m_into.veil = readColour(screen.optional("veil"));
        });
        for (const ValueReader& value : root.optional("categories").exactMembers(mostCategories))
            readCategory(value);
        for (const ValueReader& value : root.required("achievements").elements(maxAchievements))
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
            const std::string bytes = m_files.read(path, Achievements::largestPictureMiB);
            if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xff\xd8"))
                throw Error(inQuotes(name) + " is neither a PNG nor a JPEG file");
            return m_pictures[name] = path;
        } catch (const Error& error) {
            // The game can be played without it.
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
            category.label = object.optional("label").text(category.label);
            category.colour = readColour(object.optional("colour"));
        });
    }

    void readReward(ObjectReader& object, Reward& reward) const
    {
        reward.text = object.optional("text").text();
        for (const ValueReader& value : object.optional("items").members(mostRewards)) {
            if (const auto item = value.keyChoice(m_game.items.names(), "item"))
                reward.items.emplace_back(static_cast<ItemId>(*item), value.integer(1, 9999, 1));
        }
        for (const ValueReader& value : object.optional("variables").members(mostRewards)) {
            const auto index = value.keyChoice(m_game.variables.names(), "variable");
            const Variable* variable = index ? &m_game.variables[*index] : nullptr;
            if (variable && variable->scope == Variable::Scope::Profile)
                value.fault("a reward goes to a world, and " + inQuotes(variable->name) +
                            " belongs to the profile");
            else if (variable && variable->kind == ValueType::Kind::Integer)
                reward.variables.emplace_back(*index, value.integer(-1'000'000'000, 1'000'000'000, 0));
            else if (variable && variable->kind == ValueType::Kind::Number)
                reward.variables.emplace_back(*index, value.exact(-1e9, 1e9, 0));
            else if (variable)
                value.fault("a reward adds to a number, and " + inQuotes(variable->name) + " is none");
        }
        reward.exists = !reward.text.empty() || !reward.items.empty() || !reward.variables.empty();
    }

    void readAchievement(ObjectReader& object, int line)
    {
        const ValueReader id = object.required("id");
        Achievement achievement{.name = id.name(), .line = line};
        achievement.label = object.optional("name").text(labelFromName(achievement.name));
        achievement.description = object.optional("description").text();
        if (const ValueReader icon = object.optional("icon"); namesPicture(icon.text()))
            achievement.picture = readPicture(icon);
        else if (icon.is(JsonValue::Kind::String))
            achievement.item = static_cast<ItemId>(icon.choice(m_game.items.names(), "item").value_or(0));
        achievement.points = object.optional("points").integer(0, 10'000, Achievement::usualPoints);
        achievement.category = object.optional("category").choice(m_into.categories.names(), "category");
        achievement.secret = object.optional("secret").flag(false);
        object.optional("reward").object(
            [&](ObjectReader& reward) { readReward(reward, achievement.reward); });
        achievement.criteria = readCriteria(object.required("criteria"), m_game);
        const ValueReader parent = object.optional("parent");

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

void readAchievementsFile(const GameFolder& files, Faults& faults, Game& game)
{
    if (!files.has("achievements.json"))
        return;
    const auto achievements = std::make_shared<Achievements>();
    files.readJson({"achievements", files.find("achievements.json")}, faults,
                   [&](ObjectReader& root) { AchievementsReader(files, game, *achievements).read(root); });
    game.achievements = achievements;
}

} // namespace lapidary
