#pragma once

#include "authoring/tiles/tools/MapTool.h"

namespace lapidary {

/// Edits the rules of the active auto-layer: lists them, and finds the one that drew a tile.
class RulesTool final : public MapTool {
public:
    static constexpr ToolInfo info{
        rulesToolId, "Auto-layer rules", "U", "autoLayer",
        "Click a cell to see the rule that drew it. Ctrl makes a rule from the values round it."};

    explicit RulesTool(MapEditState& shared) : MapTool(shared, {.hasOwnSelection = true}) {}

    void activate() override;
    void press(const Pointer& pointer) override;
    void describe(Panels& panels) override;
    void draw(Overlay& overlay) override;

private:
    /// A row of the list: a rule, or else the group itself.
    struct RulePlace {
        std::size_t group = 0;
        std::optional<std::size_t> rule = std::nullopt;
    };

    [[nodiscard]] std::vector<const AutoRule*> chosenRules(const AutoRules& rules) const;
    /// Adds rules before the first that is selected, and selects them.
    void insert(const std::string& name, std::vector<AutoRule> added);
    /// Adds one that matches the value of the brush.
    void addRule();
    void remove();
    void move(const RulePlace& from, const RulePlace& to, ListRow::Landing landing);
    void listRules(const AutoLayer& layer, Panels& panels);
    void addCommands(const AutoLayer& layer, Panels& panels);
    [[nodiscard]] Palette palette(const AutoLayer& layer);
    void askForTerrain();

    /// The uids of the selected rules, or else of one group.
    Selection<int> m_rules;
    std::optional<int> m_group;
    /// The value that a click on a pattern sets.
    int m_brush = 1;
};

} // namespace lapidary
