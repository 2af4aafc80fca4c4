#include "authoring/tiles/autolayers/RulesTool.h"

#include "authoring/document/CommonFields.h"
#include "authoring/document/Forms.h"
#include "authoring/tiles/MapEdits.h"
#include "authoring/tiles/MapPanels.h"
#include "authoring/tiles/autolayers/AutoLayerEdits.h"
#include "authoring/tiles/autolayers/RuleInspector.h"
#include "core/Error.h"
#include <algorithm>

namespace lapidary {
namespace {

/// With more cells than this in view, the matches of a rule are not marked.
constexpr std::int64_t maxMarkedCells = 12'000;

std::string summaryOfRule(const AutoRule& rule)
{
    if (rule.tileRects.empty())
        return "no tiles";
    return rule.chance < 1 ? plainNumber(std::round(rule.chance * 100)) + '%' : "";
}

} // namespace

void RulesTool::activate()
{
    if (const std::vector all = AutoLayer::allOf(state.map()); !all.empty() && !state.autoLayer())
        state.choose(all.back().group().path);
}

std::vector<const AutoRule*> RulesTool::chosenRules(const AutoRules& rules) const
{
    std::vector<const AutoRule*> chosen;
    for (const AutoRuleGroup& group : rules.groups) {
        for (const AutoRule& rule : group.rules) {
            if (m_rules.contains(rule.uid))
                chosen.push_back(&rule);
        }
    }
    return chosen;
}

void RulesTool::insert(const std::string& name, std::vector<AutoRule> added)
{
    std::set<int> uids;
    changeRules(state, name, [&](AutoRules& rules) {
        if (rules.groups.empty())
            rules.groups.push_back({freshUid(rules), "Rules"});
        for (int uid = freshUid(rules); AutoRule & rule : added)
            uids.insert(rule.uid = uid++);
        const auto isChosen = [&](const AutoRule& rule) { return m_rules.contains(rule.uid); };
        auto group = std::ranges::find_if(rules.groups, [&](const AutoRuleGroup& one) {
            return one.uid == m_group || std::ranges::any_of(one.rules, isChosen);
        });
        group = group == rules.groups.end() ? rules.groups.begin() : group;
        const auto place = std::ranges::find_if(group->rules, isChosen);
        group->rules.insert(place == group->rules.end() ? group->rules.begin() : place, added.begin(),
                            added.end());
    });
    m_rules = uids;
    m_group.reset();
}

void RulesTool::addRule()
{
    insert("Add a rule", {{.pattern = {0, 0, 0, 0, m_brush, 0, 0, 0, 0}}});
}

void RulesTool::remove()
{
    changeRules(state, "Remove rules", [&](AutoRules& rules) {
        std::erase_if(rules.groups, [&](const AutoRuleGroup& group) { return group.uid == m_group; });
        for (AutoRuleGroup& group : rules.groups)
            std::erase_if(group.rules, [&](const AutoRule& rule) { return m_rules.contains(rule.uid); });
    });
}

void RulesTool::move(const RulePlace& from, const RulePlace& to, ListRow::Landing landing)
{
    const auto moveIn = [&](auto& source, std::size_t index, auto& target, std::size_t before) {
        const auto moved = source[index];
        source.erase(source.begin() + static_cast<std::ptrdiff_t>(index));
        target.insert(target.begin() + static_cast<std::ptrdiff_t>(
                                           before - (&source == &target && index < before ? 1 : 0)),
                      moved);
    };
    const std::size_t after = landing == ListRow::Landing::Before ? 0 : 1;
    changeRules(state, "Move a rule", [&](AutoRules& rules) {
        if (from.rule)
            moveIn(rules.groups[from.group].rules, *from.rule, rules.groups[to.group].rules,
                   to.rule ? *to.rule + after : 0);
        else
            moveIn(rules.groups, from.group, rules.groups, to.group + (to.rule ? 1 : after));
    });
}

void RulesTool::press(const Pointer& pointer)
{
    const std::optional layer = state.autoLayer();
    if (!layer)
        return askForAutoLayer(state);
    const TilePos cell = state.map().grid().cellAt(state.view.pixelUnder(pointer.at));
    if (pointer.control && pointer.button == Pointer::Button::Left) {
        const auto valueAt = [&](TilePos at) {
            return valueOfCell(state.map(), layer->source().node->cells.at(at));
        };
        AutoRule rule{.pattern = {}};
        TileRect{cell, cell}.grown(1).forEach([&](TilePos at) {
            rule.pattern.push_back(valueAt(at) == 0 ? -AutoRule::anything : valueAt(at));
        });
        return insert("Add a rule", {rule});
    }
    const std::vector all = AutoLayer::allOf(state.map());
    if (const auto drawer = std::find_if(all.rbegin(), all.rend(),
                                         [&](const AutoLayer& other) {
                                             return !other.tilesOf({cell, cell}).empty();
                                         });
        drawer != all.rend() && layer->tilesOf({cell, cell}).empty()) {
        state.choose(drawer->group().path);
        m_rules.clear();
        return press(pointer);
    }
    // Each click on a stack goes one tile further down.
    std::vector<int> uids;
    for (const AutoTile& tile : layer->tilesOf({cell, cell})) {
        if (std::ranges::count(uids, tile.rule->uid) == 0)
            uids.push_back(tile.rule->uid);
    }
    const auto current = std::ranges::find(uids, m_rules.single().value_or(-1));
    const bool asksForMenu = pointer.button == Pointer::Button::Right;
    if (!uids.empty() && !(asksForMenu && current != uids.end()))
        m_rules.click({current == uids.begin() ? uids.back() : current[-1]}, pointer.shift);
    m_group.reset();
    if (asksForMenu)
        state.context().showMenu();
}

void RulesTool::listRules(const AutoLayer& layer, Panels& panels)
{
    panels.entitiesTitle = "Rules";
    const auto places = std::make_shared<std::vector<RulePlace>>();
    const auto add = [&](ListRow row, const RulePlace& place, bool isActive) {
        places->push_back(place);
        row.drop = [this, places, place](std::size_t target, ListRow::Landing landing) {
            move(place, places->at(target), landing);
        };
        row.buttons = {
            {isActive ? "eye" : "eyeOff", [this, place, isActive] {
                 changeRules(state, isActive ? "Switch rules off" : "Switch rules on", [&](AutoRules& rules) {
                     AutoRuleGroup& group = rules.groups[place.group];
                     (place.rule ? group.rules[*place.rule].active : group.active) = !isActive;
                 });
             }}};
        panels.entities.push_back(std::move(row));
    };
    for (std::size_t index = 0, count = 0; const AutoRuleGroup& group : layer.rules().groups) {
        const Callback pickGroup = [this, uid = group.uid] {
            m_group = uid;
            m_rules.clear();
        };
        add({.text = group.name,
             .icon = "folder",
             .pick = pickGroup,
             .selected = m_group == group.uid,
             .holds = true,
             .toggle = pickGroup},
            {index}, group.active);
        for (std::size_t place = 0; const AutoRule& rule : group.rules) {
            const auto pick = [this, uid = rule.uid](bool toggles) -> Callback {
                return [this, uid, toggles] {
                    toggles ? m_rules.click({uid}, true) : m_rules.selectOnly(uid);
                    m_group.reset();
                };
            };
            add({.text = "Rule " + std::to_string(++count),
                 .icon = "autoLayer",
                 .pick = pick(false),
                 .selected = m_rules.contains(rule.uid),
                 .depth = 1,
                 .detail = summaryOfRule(rule),
                 .picture = rule.tileRects.empty() ? "" : pictureOfEntry(layer, rule.tileRects.front()),
                 .toggle = pick(true)},
                {index, place++}, rule.active);
        }
        ++index;
    }
}

void RulesTool::askForTerrain()
{
    const AutoLayer layer = state.autoLayer().value();
    const std::shared_ptr tiles = layer.tileset().tileset;
    std::vector<std::string> terrains;
    std::vector<std::pair<std::size_t, int>> colours;
    for (std::size_t set = 0; set < tiles->wangSets().size(); ++set) {
        for (int colour = 0; const TiledNode* node : tiles->wangSets()[set].colours) {
            terrains.push_back(tiles->wangSets()[set].name + ": " + node->get("name"));
            colours.emplace_back(set, ++colour);
        }
    }
    std::vector<std::string> names;
    std::vector<int> values;
    for (const auto& entry : valuesOf(state.map(), layer)) {
        names.push_back(entry.second.name);
        values.push_back(entry.second.value);
    }
    if (terrains.empty() || values.empty())
        throw Error("the tileset " + inQuotes(tiles->name()) +
                    " has no terrain yet; its editor fills one from a layout in one step");
    const auto plan = std::make_shared<std::pair<std::size_t, std::size_t>>();
    const Callback add = [=, this] {
        const auto [set, colour] = colours[plan->first];
        changeRules(state, "Add rules for a terrain", [&, set = set, colour = colour](AutoRules& rules) {
            addTerrainRules(rules, *tiles, tiles->wangSets()[set], colour, values[plan->second]);
        });
        state.takeTool(stampToolId);
    };
    state.context().ask(
        {"Rules from a terrain", "It adds a rule for each of the terrain's tiles.", {{"Add", add}}, [=] {
             return Fields{enumField("Terrain", plan->first, terrains),
                           enumField("For the value", plan->second, names)};
         }});
}

void RulesTool::addCommands(const AutoLayer& layer, Panels& panels)
{
    std::vector<AutoRule> chosen;
    std::ranges::transform(chosenRules(layer.rules()), std::back_inserter(chosen),
                           [](const AutoRule* rule) { return *rule; });
    const Callback add = [this] { addRule(); };
    const Callback addGroup = [this] {
        changeRules(state, "Add a group of rules", [&](AutoRules& rules) {
            rules.groups.insert(rules.groups.begin(), {*(m_group = freshUid(rules)), "Rules"});
        });
        m_rules.clear();
    };
    const Callback copy = [this, chosen] { state.context().clipboard = chosen; };
    const Callback paste = [this] {
        insert("Paste rules", std::any_cast<std::vector<AutoRule>>(state.context().clipboard));
    };
    panels.commands.insert(
        panels.commands.end(),
        {{"edit.copy", "Edit", "Copy", "Ctrl+C", "", copy, !chosen.empty(), {}, true},
         {"edit.paste", "Edit", "Paste", "Ctrl+V", "", paste,
          state.context().clipboard.type() == typeid(std::vector<AutoRule>)},
         {"edit.duplicate", "Edit", "Duplicate", "Ctrl+D", "",
          [this, chosen] { insert("Duplicate rules", chosen); }, !chosen.empty()},
         {"edit.delete", "Edit", "Delete", "Del", "", [this] { remove(); }, !chosen.empty() || m_group},
         {"rules.add", "Layer", "Add a rule", "", "", add, true, {}, true},
         {"rules.addGroup", "Layer", "Add a group of rules", "", "", addGroup},
         {"rules.fromTerrain", "Layer", "Rules from a terrain…", "", "", [this] { askForTerrain(); }}});
    panels.contextMenu = {"edit.copy", "edit.paste", "edit.duplicate", "edit.delete",
                          "",          "rules.add",  "rules.addGroup", "rules.fromTerrain"};
    panels.options = {buttonField("Add a rule", add), buttonField("Add a group", addGroup),
                      buttonField("Rules from a terrain…", [this] { askForTerrain(); })};
}

Palette RulesTool::palette(const AutoLayer& layer)
{
    const std::vector chosen = chosenRules(layer.rules());
    std::set<std::uint32_t> used;
    for (const AutoRule* rule : chosen) {
        for (const std::vector<int>& entry : rule->tileRects)
            std::ranges::transform(entry, std::inserter(used, used.end()),
                                   [&](int id) { return layer.gidOf(id); });
    }
    Palette sheet = sheetPalette(layer.tileset(), used, [this, tiles = layer.tileset()](const Stamp& picked) {
        if (!m_rules.single())
            addRule();
        changeRule(state, "Set a rule's tiles", m_rules.single().value(),
                   [&](AutoRule& rule, AutoRules& rules) {
                       std::vector<int> entry;
                       picked.cells().forEach([&](TilePos, std::uint32_t tile) {
                           entry.push_back(
                               ruleIdOfTile(rules, *tiles.tileset, static_cast<int>(tile - tiles.firstGid)));
                       });
                       if (std::erase(rule.tileRects, entry) == 0)
                           rule.tileRects.push_back(entry);
                   });
    });
    sheet.title = chosen.size() == 1 ? "The rule's tiles" : "Tiles for a new rule";
    sheet.picksOnce = true;
    return sheet;
}

void RulesTool::describe(Panels& panels)
{
    const std::optional layer = state.autoLayer();
    if (!layer) {
        panels.palette = {.title = "Auto-layers",
                          .form = {noteField("On an auto-layer you paint plain values, and rules choose the "
                                             "tiles. Choose one under Layers, or add one."),
                                   buttonField("New auto-layer…", [this] { askForAutoLayer(state); })}};
        return;
    }
    addCommands(*layer, panels);
    listRules(*layer, panels);
    panels.palette = palette(*layer);
    const std::vector chosen = chosenRules(layer->rules());
    if (const auto group =
            std::ranges::find(layer->rules().groups, m_group.value_or(-1), &AutoRuleGroup::uid);
        group != layer->rules().groups.end())
        panels.inspector = inspectRuleGroup(state, *group);
    else if (!chosen.empty())
        panels.inspector =
            commonFields(state.editor(), std::to_string(chosen.size()) + " rules", chosen.size(),
                         [&](std::size_t index) { return inspectRule(state, *chosen[index], m_brush); });
}

void RulesTool::draw(Overlay& overlay)
{
    const std::optional layer = state.autoLayer();
    const TileRect cells = state.view.cellsInView();
    if (!layer || m_rules.empty() || cells.area() > maxMarkedCells)
        return;
    for (const AutoTile& tile : layer->tilesOf(cells)) {
        if (m_rules.contains(tile.rule->uid))
            overlay.rimmed(state.view.cellShape(tile.cell, Overlay::Tone::Selection, 0));
    }
}

} // namespace lapidary
