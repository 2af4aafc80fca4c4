#include "storage/CarryOver.h"

#include "storage/RecordFormat.h"
#include "storage/StateFormat.h"

namespace lapidary {

void carryOver(const Profile& from, const Game& before, Profile& to, const Game& now)
{
    SharedList<Value> values = to.values();
    std::vector<std::string> mismatches;
    for (std::size_t index = 0; index < now.variables.size(); ++index) {
        if (const auto old = before.variables.indexOf(now.variables[index].name))
            values.edit(index, freshEpoch()) =
                conformStored(now.variables[index], from.values()[*old], now, mismatches);
    }
    to.save(values);

    AchievementProgress achievementProgress = to.achievementProgress();
    achievementProgress.ticksPlayed = from.achievementProgress().ticksPlayed;
    const Named<Achievement>& earlier = achievementsOf(before).all;
    const Named<Achievement>& all = achievementsOf(now).all;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (const auto old = earlier.indexOf(all[index].name))
            achievementProgress.set(
                index,
                recordFromValue(all[index], mergeRecord(earlier[*old], {},
                                                        from.achievementProgress().records()[*old], {})));
    }
    to.save(achievementProgress);
}

} // namespace lapidary
