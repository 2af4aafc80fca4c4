#include "formats/ldtk/AutoRulesFile.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/Hasher.h"
#include "core/Text.h"
#include <algorithm>

namespace lapidary {
namespace {

constexpr int autoRulesFormat = 1;
constexpr std::array checkerNames{"None", "Horizontal", "Vertical"};

/// Reads the members of one rule, and refuses those that are out of range.
class RuleReader {
public:
    RuleReader(JsonView json, const std::string& file, const AutoRules& rules)
        : m_json(json), m_file(&file), m_rules(&rules)
    {
    }

    [[nodiscard]] AutoRule read() const
    {
        AutoRule rule{whole("uid", 0, 0, 1'000'000'000),
                      flag("active", true),
                      whole("size", 3, 1, AutoRule::maxSize),
                      {}};
        for (const JsonView cell : m_json["pattern"].entries())
            rule.pattern.push_back(checked(cell, "pattern", -AutoRule::anything, AutoRule::anything));
        if (rule.size % 2 == 0 || std::ssize(rule.pattern) != std::int64_t{rule.size} * rule.size)
            throw Error(
                *m_file, m_json.line(),
                R"(a rule's "size" must be odd, and its "pattern" must have that many rows of that many numbers)");
        readTiles(rule);
        rule.alpha = number("alpha", 1, 0, 1);
        rule.chance = number("chance", 1, 0, 1);
        rule.breakOnMatch = flag("breakOnMatch", true);
        rule.flipX = flag("flipX", false);
        rule.flipY = flag("flipY", false);
        rule.modulo = {whole("xModulo", 1, 1, tileLimit), whole("yModulo", 1, 1, tileLimit)};
        rule.moduloOffset = {whole("xOffset", 0, -tileLimit, tileLimit),
                             whole("yOffset", 0, -tileLimit, tileLimit)};
        rule.checker = static_cast<AutoRule::Checker>(
            (std::ranges::find(checkerNames, m_json["checker"].text()) - checkerNames.begin()) %
            std::ssize(checkerNames));
        const int far = AutoRules::maxSpread * m_rules->gridSize;
        const auto pixels = [&](const char* x, const char* y) {
            return TilePos{whole(x, 0, -far, far), whole(y, 0, -far, far)};
        };
        rule.tileOffset = pixels("tileXOffset", "tileYOffset");
        const TileRect jitter = TileRect::between(pixels("tileRandomXMin", "tileRandomYMin"),
                                                  pixels("tileRandomXMax", "tileRandomYMax"));
        rule.randomLow = jitter.low;
        rule.randomHigh = jitter.high;
        rule.pivot = {number("pivotX", 0, 0, 1), number("pivotY", 0, 0, 1)};
        if (m_json["outOfBoundsValue"])
            rule.outOfBounds = whole("outOfBoundsValue", 0, 0, AutoRule::anything);
        rule.perlinActive = flag("perlinActive", false);
        rule.perlinSeed = whole("perlinSeed", 0, -1'000'000'000, 1'000'000'000);
        rule.perlinScale = number("perlinScale", 0.2, 0, 1000);
        rule.perlinOctaves = whole("perlinOctaves", 2, 1, 16);
        return rule;
    }

private:
    [[nodiscard]] double inRange(JsonView value, const char* key, double low, double high) const
    {
        if (!value.is(JsonValue::Kind::Number) || value.value().number < low || value.value().number > high)
            throw Error(*m_file, value.line(),
                        inQuotes(key) + " takes numbers from " + numberText(low) + " to " + numberText(high));
        return value.number();
    }
    [[nodiscard]] int checked(JsonView value, const char* key, int low, int high) const
    {
        return static_cast<int>(inRange(value, key, low, high));
    }
    [[nodiscard]] double number(const char* key, double fallback, double low, double high) const
    {
        return m_json[key] ? inRange(m_json[key], key, low, high) : fallback;
    }
    [[nodiscard]] int whole(const char* key, int fallback, int low, int high) const
    {
        return static_cast<int>(number(key, fallback, low, high));
    }
    [[nodiscard]] bool flag(const char* key, bool fallback) const
    {
        if (m_json[key] && !m_json[key].is(JsonValue::Kind::Boolean))
            throw Error(*m_file, m_json[key].line(), inQuotes(key) + " must be true or false");
        return m_json[key].flag(fallback);
    }

    void addEntry(AutoRule& rule, std::span<const JsonValue> ids) const
    {
        std::vector<int> entry;
        TileRect stamp;
        for (const JsonView id : ids) {
            entry.push_back(checked(id, "tileRectsIds", 0, 1 << 28));
            const TilePos place{entry.back() % m_rules->tilesetColumns,
                                entry.back() / m_rules->tilesetColumns};
            stamp = stamp.united({place, place});
        }
        if (std::max(stamp.width(), stamp.height()) > AutoRules::maxSpread ||
            std::ssize(entry) > stamp.area())
            throw Error(*m_file, m_json.line(),
                        "a stamp repeats a tile, or spans more than the limit of " +
                            std::to_string(AutoRules::maxSpread) + " tiles");
        if (!entry.empty())
            rule.tileRects.push_back(std::move(entry));
    }

    void readTiles(AutoRule& rule) const
    {
        const bool stamps = m_json["tileMode"].text() != "Single";
        const auto add = [&](std::span<const JsonValue> ids) {
            if (stamps)
                return addEntry(rule, ids);
            for (const JsonValue& id : ids)
                addEntry(rule, {&id, 1});
        };
        for (const JsonView entry : m_json["tileRectsIds"].entries())
            add(entry.entries());
        // Before LDtk 1.5, a rule had one list.
        if (!m_json["tileRectsIds"])
            add(m_json["tileIds"].entries());
    }

    JsonView m_json;
    const std::string* m_file;
    const AutoRules* m_rules;
};

using JsonMembers = std::vector<std::pair<const char*, std::string>>;

std::string objectJson(const JsonMembers& members, const std::string& between = ", ")
{
    std::vector<std::string> parts;
    for (const auto& [key, value] : members)
        parts.push_back(jsonString(key) + ": " + value);
    return joined(parts, between);
}

template <typename List, typename Write>
std::string listJson(const List& list, Write write, const std::string& indent = {})
{
    std::vector<std::string> parts;
    std::ranges::transform(list, std::back_inserter(parts), write);
    return indent.empty() || parts.empty()
               ? '[' + joined(parts, ", ") + ']'
               : "[\n" + indent + joined(parts, ",\n" + indent) + '\n' + indent.substr(4) + ']';
}

std::string flagJson(bool flag)
{
    return flag ? "true" : "false";
}

std::string wholeJson(int number)
{
    return std::to_string(number);
}

std::string ruleJson(const AutoRule& rule)
{
    const bool stamps =
        std::ranges::any_of(rule.tileRects, [](const std::vector<int>& entry) { return entry.size() > 1; });
    return "{ " +
           objectJson({{"uid", wholeJson(rule.uid)},
                       {"active", flagJson(rule.active)},
                       {"size", wholeJson(rule.size)},
                       {"pattern", listJson(rule.pattern, wholeJson)},
                       {"tileRectsIds",
                        listJson(rule.tileRects,
                                 [](const std::vector<int>& entry) { return listJson(entry, wholeJson); })},
                       {"tileMode", jsonString(stamps ? "Stamp" : "Single")},
                       {"alpha", numberText(rule.alpha)},
                       {"chance", numberText(rule.chance)},
                       {"breakOnMatch", flagJson(rule.breakOnMatch)},
                       {"flipX", flagJson(rule.flipX)},
                       {"flipY", flagJson(rule.flipY)},
                       {"xModulo", wholeJson(rule.modulo.x)},
                       {"yModulo", wholeJson(rule.modulo.y)},
                       {"xOffset", wholeJson(rule.moduloOffset.x)},
                       {"yOffset", wholeJson(rule.moduloOffset.y)},
                       {"checker", jsonString(checkerNames[static_cast<std::size_t>(rule.checker)])},
                       {"tileXOffset", wholeJson(rule.tileOffset.x)},
                       {"tileYOffset", wholeJson(rule.tileOffset.y)},
                       {"tileRandomXMin", wholeJson(rule.randomLow.x)},
                       {"tileRandomXMax", wholeJson(rule.randomHigh.x)},
                       {"tileRandomYMin", wholeJson(rule.randomLow.y)},
                       {"tileRandomYMax", wholeJson(rule.randomHigh.y)},
                       {"pivotX", numberText(rule.pivot.x)},
                       {"pivotY", numberText(rule.pivot.y)},
                       {"outOfBoundsValue", rule.outOfBounds ? wholeJson(*rule.outOfBounds) : "null"},
                       {"perlinActive", flagJson(rule.perlinActive)},
                       {"perlinSeed", wholeJson(rule.perlinSeed)},
                       {"perlinScale", numberText(rule.perlinScale)},
                       {"perlinOctaves", wholeJson(rule.perlinOctaves)}}) +
           " }";
}

std::string ruleGroupJson(const AutoRuleGroup& group)
{
    return "{ " +
           objectJson({{"uid", wholeJson(group.uid)},
                       {"name", jsonString(group.name)},
                       {"active", flagJson(group.active)},
                       {"isOptional", flagJson(group.isOptional)},
                       {"requiredBiomeValues", listJson(group.biomes, jsonString)},
                       {"biomeRequirementMode", group.needsAllBiomes ? "1" : "0"},
                       {"rules", listJson(group.rules, ruleJson, std::string(12, ' '))}}) +
           " }";
}

} // namespace

void readAutoRuleGroups(JsonView groups, JsonView values, const std::string& file, AutoRules& rules)
{
    for (const JsonView value : values["intGridValues"].entries())
        rules.values.push_back({value["value"].integer(static_cast<int>(rules.values.size()) + 1),
                                value["identifier"].text(), lowerCase(value["color"].text()),
                                value["groupUid"].integer()});
    for (const JsonView group : values["intGridValuesGroups"].entries())
        rules.valueGroups.emplace_back(group["uid"].integer(), group["identifier"].text());
    std::size_t count = 0;
    for (const JsonView json : groups.entries()) {
        AutoRuleGroup group{json["uid"].integer(),
                            json["name"].text(),
                            json["active"].flag(true),
                            json["isOptional"].flag(),
                            {},
                            json["biomeRequirementMode"].integer() == 1};
        for (const JsonView biome : json["requiredBiomeValues"].entries())
            group.biomes.push_back(biome.text());
        if ((count += json["rules"].entries().size()) > AutoRules::maxRules)
            throw Error(file, json.line(),
                        "a layer has more than the limit of " + std::to_string(AutoRules::maxRules) +
                            " rules");
        for (const JsonView rule : json["rules"].entries())
            group.rules.push_back(RuleReader(rule, file, rules).read());
        rules.groups.push_back(std::move(group));
    }
    // The editor tells rules apart by their uids.
    std::set<int> uids;
    for (AutoRuleGroup& group : rules.groups) {
        for (AutoRule& rule : group.rules) {
            if (!uids.insert(rule.uid).second)
                uids.insert(rule.uid = *uids.rbegin() + 1);
        }
    }
}

NodeRef readAutoRules(std::string_view bytes, const std::filesystem::path& path)
{
    const std::string file = pathText(path);
    const JsonValue root = parseJson(bytes, file, maxLevelValues);
    const JsonView json(root);
    if (json["format"].number(1) > autoRulesFormat)
        throw Error(file, json["format"].line(),
                    "the file has format " + numberText(json["format"].number()) +
                        ", and this version of Lapidary reads up to " + std::to_string(autoRulesFormat));
    if (!json["autoRuleGroups"].is(JsonValue::Kind::Array))
        throw Error(file, 1, R"(is not the file of an auto-layer: it has no list "autoRuleGroups")");
    AutoRules rules{json["source"].text(),
                    json["tileset"].text(),
                    json["killedBy"].text(),
                    json["biomeField"].text(),
                    std::max(1, json["tilesetColumns"].integer()),
                    std::clamp(json["gridSize"].integer(16), 1, 1024),
                    glm::clamp(Vec2(json["tilePivotX"].number(), json["tilePivotY"].number()), 0.0, 1.0)};
    for (const JsonView id : json["opaqueTiles"].entries())
        rules.opaqueTiles.insert(id.integer());
    readAutoRuleGroups(json["autoRuleGroups"], json, file, rules);
    return autoRulesNode(std::move(rules), path);
}

NodeRef autoRulesNode(AutoRules rules, const std::filesystem::path& path)
{
    // Names and colours choose no tile, so changing them redraws nothing.
    AutoRules plain = rules;
    plain.source = plain.tileset = {};
    plain.valueGroups.clear();
    std::erase_if(plain.values, [](const AutoRules::GridValue& value) { return value.group == 0; });
    for (AutoRules::GridValue& value : plain.values)
        value.name = value.colour = {};
    for (AutoRuleGroup& group : plain.groups)
        group.name.clear();
    return std::make_shared<const TiledNode>(
        TiledNode{.tag = "rules",
                  .text = hashText(Hasher::of(autoRulesJson(plain))),
                  .file = path,
                  .rules = std::make_shared<const AutoRules>(std::move(rules))});
}

std::string autoRulesJson(const AutoRules& rules)
{
    const std::string indent(8, ' ');
    const auto valueJson = [](const AutoRules::GridValue& value) {
        return "{ " +
               objectJson({{"value", wholeJson(value.value)},
                           {"identifier", jsonString(value.name)},
                           {"color", jsonString(value.colour)},
                           {"groupUid", wholeJson(value.group)}}) +
               " }";
    };
    const auto valueGroupJson = [](const std::pair<int, std::string>& group) {
        return "{ " +
               objectJson({{"uid", wholeJson(group.first)}, {"identifier", jsonString(group.second)}}) + " }";
    };
    return "{\n    " +
           objectJson({{"format", wholeJson(autoRulesFormat)},
                       {"source", jsonString(rules.source)},
                       {"tileset", jsonString(rules.tileset)},
                       {"tilesetColumns", wholeJson(rules.tilesetColumns)},
                       {"gridSize", wholeJson(rules.gridSize)},
                       {"tilePivotX", numberText(rules.tilePivot.x)},
                       {"tilePivotY", numberText(rules.tilePivot.y)},
                       {"killedBy", jsonString(rules.killedBy)},
                       {"biomeField", jsonString(rules.biomeField)},
                       {"opaqueTiles", listJson(rules.opaqueTiles, wholeJson)},
                       {"intGridValues", listJson(rules.values, valueJson, indent)},
                       {"intGridValuesGroups", listJson(rules.valueGroups, valueGroupJson, indent)},
                       {"autoRuleGroups", listJson(rules.groups, ruleGroupJson, indent)}},
                      ",\n    ") +
           "\n}\n";
}

} // namespace lapidary
