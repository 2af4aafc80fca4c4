#include "authoring/tiles/autolayers/RuleInspector.h"

#include "authoring/document/Forms.h"
#include "authoring/tiles/MapEdits.h"
#include "authoring/tiles/autolayers/AutoLayerEdits.h"
#include "core/Text.h"
#include <algorithm>

namespace lapidary {
namespace {

using RuleChange = std::function<void(AutoRule&)>;

/// What a cell of a pattern can ask for.
std::vector<AutoRules::GridValue> choicesOfPattern(const TileMap& map, const AutoLayer& layer)
{
    std::vector<AutoRules::GridValue> choices;
    for (const auto& entry : valuesOf(map, layer))
        choices.push_back(entry.second);
    for (const auto& [uid, name] : layer.rules().valueGroups)
        choices.push_back({(uid + 1) * AutoRule::groupStep,
                           "Any of " + (name.empty() ? "group " + std::to_string(uid) : name), "#8fc7ff"});
    choices.push_back({AutoRule::anything, "Any value", "#d7dae0"});
    return choices;
}

FormField valueField(const char* label, int value, const std::vector<AutoRules::GridValue>& choices,
                     const std::function<void(int)>& set, const char* help)
{
    std::vector<std::string> names;
    std::ranges::transform(choices, std::back_inserter(names), &AutoRules::GridValue::name);
    const auto own = std::ranges::find(choices, value, &AutoRules::GridValue::value);
    FormField field = choiceField(
        label, own == choices.end() ? std::to_string(value) : own->name, names,
        [choices, set](const std::string& name) {
            if (const auto found = std::ranges::find(choices, name, &AutoRules::GridValue::name);
                found != choices.end())
                set(found->value);
        },
        help);
    if (own != choices.end() && !own->colour.empty())
        field.marks = {{{}, own->colour}};
    return field;
}

FormField patternField(const AutoRule& rule, const std::vector<AutoRules::GridValue>& choices,
                       const std::function<void(const std::string&, const RuleChange&)>& change,
                       const int& brush)
{
    const SetText click = [change, &brush](const std::string& text) {
        change("Set a pattern", [&](AutoRule& own) {
            const PixelRect area = draggedArea(text);
            const auto cellAt = [&](const Vec2& share) {
                return TilePos{std::min(own.size - 1, static_cast<int>(share.x * own.size)),
                               std::min(own.size - 1, static_cast<int>(share.y * own.size))};
            };
            const TileRect cells{cellAt(area.low), cellAt(area.high)};
            const int before = own.pattern[cells.low.y * own.size + cells.low.x];
            cells.forEach([&](TilePos cell) {
                own.pattern[cell.y * own.size + cell.x] =
                    before == brush ? -brush : (before == -brush ? 0 : brush);
            });
        });
    };
    FormField field{FormField::Kind::Picture, "Pattern", "blank:", click,
                    "Click a cell once to need the value there, twice to forbid it, and again to take "
                    "anything. The tile goes in the middle."};
    for (int index = 0; index < rule.size * rule.size; ++index) {
        const int wanted = rule.pattern[index];
        const auto value = std::ranges::find(choices, std::abs(wanted), &AutoRules::GridValue::value);
        const Vec2 corner(index % rule.size, index / rule.size);
        const std::string colour = value == choices.end() ? "#9096a2" : value->colour;
        field.marks.push_back({{(corner + 0.04) / (1.0 * rule.size), (corner + 0.96) / (1.0 * rule.size)},
                               wanted == 0 ? "" : colour,
                               wanted == 0 ? "" : (wanted > 0 ? "✓" : "✕")});
    }
    const double middle = (rule.size - 1) / 2.0;
    field.marks.push_back(
        {{Vec2(middle - 0.02) / (1.0 * rule.size), Vec2(middle + 1.02) / (1.0 * rule.size)}, "#00ffcf6b"});
    return field;
}

void resizePattern(AutoRule& rule, int size)
{
    std::vector<int> pattern(static_cast<std::size_t>(size) * size);
    const int shift = (rule.size - size) / 2;
    TileRect{{}, {size - 1, size - 1}}
        .within({{-shift, -shift}, {rule.size - 1 - shift, rule.size - 1 - shift}})
        .forEach([&](TilePos cell) {
            pattern[cell.y * size + cell.x] = rule.pattern[(cell.y + shift) * rule.size + cell.x + shift];
        });
    rule.pattern = std::move(pattern);
    rule.size = size;
}

/// Makes the fields for members of one rule.
struct RuleFields {
    const AutoRule& rule;
    std::function<void(const std::string&, const RuleChange&)> change;

    [[nodiscard]] FormField flag(const std::string& label, bool AutoRule::*member, const char* help) const
    {
        return flagField(
            label, rule.*member,
            [change = change, label, member](bool on) {
                change("Set " + label, [&](AutoRule& own) { own.*member = on; });
            },
            help);
    }
    template <typename Number>
    [[nodiscard]] FormField number(const std::string& label, Number AutoRule::*member, NumberRange range,
                                   const char* help) const
    {
        return numberField(
            label, rule.*member, range,
            [change = change, label, member](double value) {
                change("Set " + label, [&](AutoRule& own) { own.*member = static_cast<Number>(value); });
            },
            help);
    }
    template <typename Pair>
    [[nodiscard]] FormField pair(const std::string& label, Pair AutoRule::*member, NumberRange range,
                                 const char* help) const
    {
        using Part = decltype(Pair().x);
        return numbersField(
            label, {1.0 * (rule.*member).x, 1.0 * (rule.*member).y}, range,
            [change = change, label, member](const std::vector<double>& given) {
                change("Set " + label, [&](AutoRule& own) {
                    own.*member = {static_cast<Part>(given[0]), static_cast<Part>(given[1])};
                });
            },
            help);
    }
};

void addWhereFields(Fields& form, const RuleFields& fields, std::vector<AutoRules::GridValue> values)
{
    constexpr int nothing = -1;
    const std::vector<std::string> checkers{"None", "Rows", "Columns"};
    std::erase_if(values,
                  [](const AutoRules::GridValue& value) { return value.value >= AutoRule::groupStep; });
    values.insert(values.begin(), {{nothing, "No match", ""}, {0, "Empty", ""}});
    form.insert(
        form.end(),
        {headingField("Where it applies"),
         fields.number("Chance", &AutoRule::chance, {0, 1},
                       "The share of the matching cells that get a tile."),
         fields.flag("Mirror sideways", &AutoRule::flipX,
                     "It matches the mirrored pattern too, with mirrored tiles."),
         fields.flag("Mirror upwards", &AutoRule::flipY, "The same upside down."),
         fields.flag("Stops others", &AutoRule::breakOnMatch,
                     "No later rule applies to a cell that this one has matched."),
         valueField(
             "Beyond the map", fields.rule.outOfBounds.value_or(nothing), values,
             [change = fields.change](int value) {
                 change("Set what lies beyond", [&](AutoRule& own) {
                     own.outOfBounds = value == nothing ? std::nullopt : std::optional(value);
                 });
             },
             "What the pattern finds past the map's edge."),
         fields.pair("Every", &AutoRule::modulo, {1, 256, true},
                     "It applies only in each so-manyth column and row."),
         fields.pair("Starting at", &AutoRule::moduloOffset, {-256, 256, true},
                     "The first such column and row."),
         choiceField(
             "Staggered", checkers[static_cast<std::size_t>(fields.rule.checker)], checkers,
             [change = fields.change, checkers](const std::string& name) {
                 change("Set the staggering", [&](AutoRule& own) {
                     own.checker = static_cast<AutoRule::Checker>(
                         (std::ranges::find(checkers, name) - checkers.begin()) % 3);
                 });
             },
             "Shifts every other one of those by a cell, as bricks are."),
         fields.flag("In patches", &AutoRule::perlinActive, "Noise keeps it to about half of the map."),
         fields.number("Patch scale", &AutoRule::perlinScale, {0.01, 2},
                       "A smaller one makes larger patches."),
         fields.number("Patch seed", &AutoRule::perlinSeed, {0, 1e9, true}, "")});
}

} // namespace

void changeRule(MapEditState& state, const std::string& name, int uid,
                const std::function<void(AutoRule&, AutoRules&)>& edit)
{
    changeRules(state, name, [&](AutoRules& rules) {
        for (AutoRuleGroup& group : rules.groups) {
            if (const auto rule = std::ranges::find(group.rules, uid, &AutoRule::uid);
                rule != group.rules.end())
                edit(*rule, rules);
        }
    });
}

std::string pictureOfEntry(const AutoLayer& layer, std::span<const int> entry)
{
    const auto idOf = [&](int id) {
        return static_cast<int>(layer.gidOf(id)) - static_cast<int>(layer.tileset().firstGid);
    };
    const auto [first, last] = std::ranges::minmax(entry);
    return pictureOfTile(*layer.tileset().tileset, idOf(first), idOf(last));
}

Fields inspectRule(MapEditState& state, const AutoRule& rule, int& brush)
{
    const AutoLayer layer = state.autoLayer().value();
    const std::vector choices = choicesOfPattern(state.map(), layer);
    const RuleFields fields{rule, [&state, uid = rule.uid](const std::string& name, const RuleChange& edit) {
                                changeRule(state, name, uid, [&](AutoRule& own, AutoRules&) { edit(own); });
                            }};
    const double far = AutoRules::maxSpread * layer.rules().gridSize;
    Fields form{headingField("Rule"), patternField(rule, choices, fields.change, brush),
                valueField(
                    "Click sets", brush, choices, [&brush](int value) { brush = value; },
                    "The value that a click on the pattern needs or forbids."),
                choiceField("Pattern size", std::to_string(rule.size), splitWords("1 3 5 7 9"),
                            [change = fields.change](const std::string& size) {
                                change("Resize a pattern", [&](AutoRule& own) {
                                    resizePattern(own,
                                                  std::clamp(static_cast<int>(parseNumber(size).value_or(3)),
                                                             1, AutoRule::maxSize) |
                                                      1);
                                });
                            })};
    addWhereFields(form, fields, choices);
    form.insert(form.end(),
                {headingField("How its tiles lie"), fields.number("Opacity", &AutoRule::alpha, {0, 1}, ""),
                 fields.pair("Stamp's pivot", &AutoRule::pivot, {0, 1},
                             "The point of a stamp that lies on the cell: 0,0 is its top left, and 0.5,1 the "
                             "middle of its bottom."),
                 fields.pair("Shift", &AutoRule::tileOffset, {-far, far, true}, "In pixels."),
                 fields.pair("Jitter from", &AutoRule::randomLow, {-far, far, true},
                             "A further shift by chance, in pixels."),
                 fields.pair("Jitter to", &AutoRule::randomHigh, {-far, far, true}, ""),
                 headingField("Tiles")});
    if (rule.tileRects.empty())
        form.push_back(noteField("Click tiles in the palette, or drag over several for a stamp. One of them "
                                 "is chosen by chance."));
    for (std::ptrdiff_t index = 0; const std::vector<int>& entry : rule.tileRects) {
        form.push_back(noteField(entry.size() == 1 ? "Tile " + std::to_string(entry.front())
                                                   : "Stamp of " + std::to_string(entry.size())));
        form.back().pictures = {pictureOfEntry(layer, entry)};
        form.back().resetIcon = "close";
        form.back().resetName = "Remove " + form.back().label;
        form.back().reset = [change = fields.change, place = index++] {
            change("Remove a rule's tile",
                   [&](AutoRule& own) { own.tileRects.erase(own.tileRects.begin() + place); });
        };
    }
    return form;
}

Fields inspectRuleGroup(MapEditState& state, const AutoRuleGroup& group)
{
    const AutoLayer layer = state.autoLayer().value();
    const auto change = [&state, uid = group.uid](const char* name,
                                                  const std::function<void(AutoRuleGroup&)>& edit) {
        changeRules(state, name, [&](AutoRules& rules) {
            edit(*std::ranges::find(rules.groups, uid, &AutoRuleGroup::uid));
        });
    };
    Fields form{
        headingField("Group of rules"),
        textField("Name", group.name,
                  [change](const std::string& name) {
                      change("Name a group", [&](AutoRuleGroup& own) { own.name = name; });
                  }),
        flagField(
            "Optional", group.isOptional,
            [change](bool on) { change("Set Optional", [&](AutoRuleGroup& own) { own.isOptional = on; }); },
            "It applies only in the maps that switch it on.")};
    if (group.isOptional) {
        form.push_back(flagField("On in this map", layer.setup().optionalGroups.contains(group.uid),
                                 [changer = state.changerOf(layer.group().path),
                                  uids = layer.setup().optionalGroups, uid = group.uid](bool on) {
                                     std::vector<std::string> words(on ? 1 : 0, std::to_string(uid));
                                     for (const int other : uids) {
                                         if (other != uid)
                                             words.push_back(std::to_string(other));
                                     }
                                     changer("Switch optional rules", [&](TiledNode& node) {
                                         node.setProperty(optionalRulesProperty, "string",
                                                          joined(words, " "));
                                     });
                                 }));
    }
    return form;
}

} // namespace lapidary
