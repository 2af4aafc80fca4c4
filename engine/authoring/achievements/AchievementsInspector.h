#pragma once

#include "authoring/achievements/AchievementsEditState.h"

namespace lapidary {

/// The form of the selected achievement, or else of the screen, and the palette of icons.
class AchievementsInspector {
public:
    /// The state must outlive it, and it the fields.
    explicit AchievementsInspector(AchievementsEditState& state) : m_state(state) {}

    /// The text must be JSON.
    void describe(Panels& panels);
    void inspect(Fields& form, std::size_t entry);

private:
    void inspectReward(Fields& form);
    void inspectScreen(Fields& form);
    void offerIcons(Palette& palette);
    [[nodiscard]] std::vector<std::string> pictures() const;
    [[nodiscard]] FormField optionalField(FormField field, const JsonPath& path);

    AchievementsEditState& m_state;
};

} // namespace lapidary
