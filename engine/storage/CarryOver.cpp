#include "storage/CarryOver.h"

#include "storage/RecordFormat.h"
#include "storage/updates/Conversion.h"
#include "storage/updates/StoredNames.h"

namespace lapidary {

void carryOver(const Profile& from, const Game& before, Profile& to, const Game& now)
{
    SharedList<Value> values = to.values();
    const StoredNames names(StoredNames({}, before).applied(), now);
    for (std::size_t old = 0; old < before.variables.size(); ++old) {
        const auto index =
            now.variables.indexOf(names.current(Catalog::Variable, before.variables[old].name));
        if (!index || before.variables[old].scope != Variable::Scope::Profile)
            continue;
        const Variable& variable = now.variables[*index];
        values.edit(*index, freshEpoch()) =
            convertValue(variable, names.currentIn(variable, from.values()[old]), variable.initial, now)
                .value_or(variable.initial);
    }
    to.save(values);

    AchievementProgress achievementProgress = to.achievementProgress();
    achievementProgress.ticksPlayed = from.achievementProgress().ticksPlayed;
    const Named<Achievement>& earlier = achievementsOf(before).all;
    const Named<Achievement>& all = achievementsOf(now).all;
    for (std::size_t old = 0; old < earlier.size(); ++old) {
        if (const auto index = all.indexOf(names.current(Catalog::Achievement, earlier[old].name)))
            achievementProgress.set(
                *index,
                recordFromValue(all[*index], mergeRecord(earlier[old], {},
                                                         from.achievementProgress().records()[old], {})));
    }
    to.save(achievementProgress);
}

} // namespace lapidary
