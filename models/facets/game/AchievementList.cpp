#include "facets/AchievementTexts.h"

#include <QCollator>

namespace lapidary {
namespace {

/// A change of progress costs its own row, unless it changes which rows there are or their order.
class QuerySlot final : public WholeListSlot<AchievementList> {
public:
    void project(const FacetInput& input) override
    {
        const AchievementTexts& texts = input.names->achievements();
        const SharedList<AchievementRecord>& records = texts.progressOf(*input.snapshot).records();
        bool inPlace = !restamp(input.names->stamp());
        std::map<std::size_t, Values> changed;
        if (inPlace) {
            records.forEachChange(m_records, [&](std::size_t index, const auto& before, const auto& now) {
                Values row = texts.row(index, now);
                const bool belongs = admits(row, texts.defined(), index);
                inPlace = inPlace && belongs == m_places[index].has_value() &&
                          (!belongs || rankOf(row) == rankOf(texts.row(index, before)));
                if (inPlace && belongs)
                    changed[*m_places[index]] = std::move(row);
            });
        }
        m_records = records;
        if (!inPlace)
            return listAll(texts);
        for (const auto& [place, row] : changed) {
            Values& values = rows().values(place);
            rows().noteChange(place, differingFields(values, row));
            values = row;
        }
    }

private:
    [[nodiscard]] bool admits(const Values& row, const Achievements& defined, std::size_t index) const
    {
        const QStringView state = row.earned ? u"earned" : row.progress > 0 ? u"begun" : u"locked";
        const auto category = defined.all[index].category;
        return (m_tab == u"all" || m_tab == state) &&
               (m_category.empty() ||
                (category && sameName(defined.categories[*category].name, m_category))) &&
               std::ranges::all_of(m_words, [&](const QString& word) {
                   return row.name.contains(word, Qt::CaseInsensitive) ||
                          row.description.contains(word, Qt::CaseInsensitive) ||
                          row.category.contains(word, Qt::CaseInsensitive);
               });
    }

    /// Lower comes first.
    [[nodiscard]] double rankOf(const Values& row) const
    {
        if (m_sort == u"progress")
            return row.earned ? 1 : -row.progress;
        if (m_sort == u"name")
            return row.masked ? 1 : 0;
        if (m_sort == u"points")
            return -row.points;
        return m_sort == u"date" ? -row.earnedAt : 0;
    }

    void listAll(const AchievementTexts& texts)
    {
        const QStringList query = parameter().toString().split(u'\n');
        m_tab = query.value(AchievementList::Tab);
        m_sort = query.value(AchievementList::Sort);
        m_category = query.value(AchievementList::Category).toStdString();
        m_words = query.value(AchievementList::Search).split(u' ', Qt::SkipEmptyParts);

        std::vector<Values> all;
        std::vector<std::pair<double, std::size_t>> order;
        all.reserve(m_records.size());
        for (std::size_t index = 0; index < m_records.size(); ++index) {
            if (admits(all.emplace_back(texts.row(index, m_records[index])), texts.defined(), index))
                order.emplace_back(rankOf(all.back()), index);
        }
        if (m_sort == u"name") {
            std::ranges::stable_sort(order, [&, collator = QCollator()](const auto& one, const auto& other) {
                const Values& a = all[one.second];
                const Values& b = all[other.second];
                return a.masked != b.masked ? b.masked : collator.compare(a.name, b.name) < 0;
            });
        } else {
            std::ranges::sort(order);
        }

        std::vector<Values> listed;
        listed.reserve(order.size());
        m_places.assign(all.size(), std::nullopt);
        for (const auto& entry : order) {
            m_places[entry.second] = listed.size();
            listed.push_back(std::move(all[entry.second]));
        }
        put(std::move(listed));
    }

    QString m_tab;
    QString m_sort;
    std::string m_category;
    QStringList m_words;
    /// What the rows were made from, and the row of each achievement.
    SharedList<AchievementRecord> m_records;
    std::vector<std::optional<std::size_t>> m_places;
};

} // namespace

std::unique_ptr<FacetSlot> AchievementList::ownSlot()
{
    return std::make_unique<QuerySlot>();
}

void AchievementList::setPart(Part which, QString text)
{
    QStringList parts = parameter().toString().split(u'\n');
    parts[which] = text.replace(u'\n', u' ');
    if (changeParameter(parts.join(u'\n')))
        Q_EMIT queryChanged();
}

} // namespace lapidary
