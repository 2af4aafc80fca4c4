#include "content/BlocksFile.h"
#include "content/LevelFiles.h"
#include "facets/AchievementTexts.h"

namespace lapidary {
namespace {

/// What players call a thing that a criterion names, with its icon if it is an item.
GameNames::Item thingCalled(const std::string& name, const FacetInput& in)
{
    if (const auto item = in.snapshot->game->items.indexOf(name))
        return in.names->item(static_cast<ItemId>(*item));
    return {{}, translated(labelOfLevel(*in.snapshot->game, name)), {}};
}

QString labelOf(const Criterion& criterion, const FacetInput& in)
{
    if (!criterion.label.empty() || criterion.isGroup())
        return translated(criterion.label);
    if (criterion.kind == Criterion::Kind::Reach || !criterion.filter)
        return translated(
            labelFromName(criterion.measure ? in.snapshot->game->expressions[*criterion.measure].text : ""));
    const EventType* event = findEventType(criterion.filter->event);
    const QString words = translated(labelFromName(event ? event->name : criterion.filter->event));
    return criterion.filter->subject.empty()
               ? words
               : words + QStringLiteral(": ") + thingCalled(criterion.filter->subject, in).label;
}

class CriteriaSlot final : public WholeListSlot<AchievementCriteria> {
public:
    void project(const FacetInput& input) override
    {
        const AchievementTexts& texts = input.names->achievements();
        const bool isNew = restamp(input.names->stamp());
        if (isNew)
            m_index = texts.defined().all.indexOf(parameter().toString().toStdString());
        static const AchievementRecord none;
        const AchievementRecord& record =
            m_index ? texts.progressOf(*input.snapshot).records()[*m_index] : none;
        if (!isNew && record == m_record)
            return;
        m_record = record;
        const Achievement* achievement = m_index ? &texts.defined().all[*m_index] : nullptr;
        std::vector<Values> listed;
        const bool shown =
            achievement && (!achievement->secret || record.earnedAt != 0 ||
                            texts.progressOf(*input.snapshot).bar == AchievementProgress::Bar::Playtest);
        for (std::size_t place = 1; shown && place < achievement->criteria.size(); ++place)
            listed.push_back(rowOf(*achievement, place, input));
        put(std::move(listed));
    }

private:
    [[nodiscard]] Values rowOf(const Achievement& achievement, std::size_t place,
                               const FacetInput& input) const
    {
        static const QStringList kinds = QStringLiteral("allOf anyOf once count collect reach").split(u' ');
        const Criterion& criterion = achievement.criteria[place];
        const CriterionProgress& tally = m_record[place];
        const double share = shareOf(achievement, m_record, place);
        QVariantList members;
        for (const std::string& member : criterion.members) {
            const GameNames::Item thing = thingCalled(member, input);
            members << QVariantMap{
                {QStringLiteral("label"), thing.label},
                {QStringLiteral("icon"), thing.icon},
                {QStringLiteral("found"), std::ranges::binary_search(tally.members, member)}};
        }
        return {.key = static_cast<int>(place),
                .kind = kinds[static_cast<qsizetype>(criterion.kind)],
                .depth = criterion.depth - 1,
                .label = labelOf(criterion, input),
                .met = share == 1,
                .progress = share,
                .value = criterion.isGroup() ? share : std::min(tally.value, criterion.goal),
                .goal = criterion.goal,
                .within = criterion.within,
                .things = members};
    }

    std::optional<std::size_t> m_index;
    AchievementRecord m_record;
};

class TreePlanter {
public:
    explicit TreePlanter(const Achievements& defined) : m_defined(defined), m_children(defined.all.size())
    {
        for (std::size_t index = 0; index < defined.all.size(); ++index) {
            if (const auto parent = defined.all[index].parent)
                m_children[*parent].push_back(index);
        }
        for (std::size_t index = 0; index < defined.all.size(); ++index) {
            if (!defined.all[index].parent)
                plant(index, 0);
        }
    }

    std::vector<AchievementTree::Values> lines;

private:
    void plant(std::size_t achievement, int column)
    {
        m_line << QString::fromStdString(m_defined.all[achievement].name);
        if (m_children[achievement].empty()) {
            const int first = column + 1 - static_cast<int>(m_line.size());
            lines.push_back({static_cast<int>(lines.size()), first, std::exchange(m_line, {}), m_trunks});
            return;
        }
        m_trunks << column + 1;
        for (const std::size_t child : m_children[achievement]) {
            if (child == m_children[achievement].back())
                m_trunks.removeLast();
            plant(child, column + 1);
        }
    }

    const Achievements& m_defined;
    std::vector<std::vector<std::size_t>> m_children;
    QVariantList m_line;
    QVariantList m_trunks;
};

} // namespace

void AchievementDetails::project(const FacetInput& in, const QVariant& id, Writer& out)
{
    const AchievementTexts& texts = in.names->achievements();
    const auto index = texts.defined().all.indexOf(id.toString().toStdString());
    writeAll(index ? texts.row(*index, texts.progressOf(*in.snapshot).records()[*index])
                   : AchievementList::Values(),
             out);
}

std::unique_ptr<FacetSlot> AchievementCriteria::ownSlot()
{
    return std::make_unique<CriteriaSlot>();
}

void AchievementTotals::project(const FacetInput& in, Writer& out)
{
    static const std::array bars{QString(), QStringLiteral("cheats"), QStringLiteral("playtest"),
                                 QStringLiteral("profile"), QStringLiteral("past")};
    const AchievementTexts& texts = in.names->achievements();
    const AchievementProgress& achievementProgress = texts.progressOf(*in.snapshot);
    out.total(static_cast<int>(achievementProgress.records().size()));
    out.earned(achievementProgress.earned());
    out.begun(achievementProgress.begun());
    out.points(achievementProgress.points());
    out.totalPoints(texts.defined().points);
    out.minutes(static_cast<int>(achievementProgress.ticksPlayed / ticksPerSecond / 60));
    out.barred(bars[static_cast<std::size_t>(achievementProgress.bar)]);
    out.latest(achievementProgress.latest < 0
                   ? QString()
                   : texts.row(static_cast<std::size_t>(achievementProgress.latest), {}).key);
}

void AchievementStyle::project(const FacetInput& in, Writer& out)
{
    writeAll(in.names->achievements().style(), out);
}

std::vector<AchievementTree::Values> AchievementTree::list(const FacetInput& in)
{
    return TreePlanter(in.names->achievements().defined()).lines;
}

} // namespace lapidary
