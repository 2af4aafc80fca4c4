#include "storage/RecordFormat.h"

#include <set>

namespace lapidary {
namespace {

std::set<std::string> membersIn(const Value& tally)
{
    std::set<std::string> members;
    for (const Value& member : tally["members"].list())
        members.insert(member.text());
    return members;
}

CriterionProgress tallyOf(const Criterion& criterion, const Value& stored)
{
    CriterionProgress tally{std::isfinite(stored["value"].number()) ? stored["value"].number() : 0};
    if (criterion.kind == Criterion::Kind::Collect) {
        std::ranges::copy_if(
            membersIn(stored), std::back_inserter(tally.members), [&](const std::string& member) {
                return std::ranges::find(criterion.members, member) != criterion.members.end();
            });
        tally.value = static_cast<double>(tally.members.size());
    }
    tally.met = tally.value >= criterion.goal;
    return tally;
}

} // namespace

AchievementRecord lastingPartOf(const Achievement& achievement, AchievementRecord record)
{
    for (std::size_t index = 0; index < record.tallies.size(); ++index) {
        if (achievement.criteria[index].within > 0 && !record.tallies[index].met)
            record.tallies[index] = {};
    }
    if (std::ranges::all_of(record.tallies,
                            [](const CriterionProgress& tally) { return tally == CriterionProgress(); }))
        record.tallies.clear();
    return record;
}

AchievementRecord recordFromValue(const Achievement& achievement, const Value& stored)
{
    AchievementRecord record{stored["earnedAt"].integer()};
    for (const Criterion& criterion : achievement.criteria)
        record.tallies.push_back(criterion.isGroup() ? CriterionProgress()
                                                     : tallyOf(criterion, stored["tallies"][criterion.id]));
    return lastingPartOf(achievement, std::move(record));
}

Value mergeRecord(const Achievement& achievement, const AchievementRecord& before,
                  const AchievementRecord& record, const Value& stored)
{
    Value tallies = stored["tallies"].record();
    for (std::size_t index = 0; index < record.tallies.size(); ++index) {
        const CriterionProgress& tally = record.tallies[index];
        const Criterion& criterion = achievement.criteria[index];
        const std::string& id = criterion.id;
        if (tally == CriterionProgress())
            continue;
        std::set members = membersIn(tallies[id]);
        members.insert(tally.members.begin(), tally.members.end());
        const bool addsUp = criterion.kind == Criterion::Kind::Count && criterion.within == 0;
        const double sum = tallies[id]["value"].number() + (addsUp ? tally.value - before[index].value : 0);
        tallies = tallies.with(id, Value::Record{{"members", Value::List(members.begin(), members.end())},
                                                 {"value", std::max(tally.value, sum)}});
    }
    const std::int64_t earnedAt = stored["earnedAt"].integer();
    return Value::Record{{"earnedAt", earnedAt != 0 ? earnedAt : record.earnedAt}, {"tallies", tallies}};
}

} // namespace lapidary
