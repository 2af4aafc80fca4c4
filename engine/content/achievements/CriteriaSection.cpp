#include "content/TypesSection.h"
#include "content/achievements/AchievementsFile.h"

namespace lapidary {
namespace {

using CriterionKind = Criterion::Kind;

constexpr std::size_t maxCriteria = 200;
constexpr int deepestGroup = 8;

class CriteriaReader {
public:
    explicit CriteriaReader(Game& game) : m_game(game) {}

    void readGroup(const ValueReader& list, Criterion group)
    {
        const std::size_t place = criteria.size();
        const int depth = criteria.emplace_back(std::move(group)).depth + 1;
        const std::vector entries = list.elements();
        if (list.is(JsonValue::Kind::Array) && entries.empty())
            list.fault("this list needs at least one criterion");
        for (const ValueReader& entry : entries) {
            if (depth > deepestGroup || criteria.size() > maxCriteria) {
                entry.fault("an achievement has at most " + std::to_string(maxCriteria) + " criteria, " +
                            std::to_string(deepestGroup) + " deep");
                break;
            }
            entry.object([&](ObjectReader& object) { readCriterion(object, depth); });
        }
        criteria[place].end = criteria.size();
    }

    std::vector<Criterion> criteria;

private:
    std::optional<std::size_t> expression(const ValueReader& value)
    {
        return value.exists() ? std::optional(readExpression(value, m_game)) : std::nullopt;
    }

    EventFilter readEventFilter(const ValueReader& event, ObjectReader& object)
    {
        const ValueReader subject = object.optional("of");
        return {
            event.name(), subject.name(), expression(object.optional("when")), {event.file(), event.line()}};
    }

    static void readMembers(const ValueReader& list, Criterion& criterion)
    {
        for (const ValueReader& value : list.elements()) {
            if (std::ranges::find(criterion.members, value.name()) != criterion.members.end())
                value.fault(inQuotes(value.name()) + " is in the set twice");
            else
                criterion.members.push_back(value.name());
        }
        if (list.is(JsonValue::Kind::Array) && criterion.members.empty())
            list.fault("this set needs at least one member");
        criterion.goal = static_cast<double>(std::max<std::size_t>(1, criterion.members.size()));
    }

    /// Returns a key that tells the criterion from others, for when it has no id.
    std::string readGoal(ObjectReader& object, Criterion& criterion)
    {
        const ValueReader count = object.optional("count");
        const ValueReader collect = object.optional("collect");
        const ValueReader reach = object.optional("reach");
        if (count.exists() + collect.exists() + reach.exists() > 1)
            object.fault(R"(a criterion has only one of "count", "collect" and "reach")");
        if (const ValueReader event = reach.exists() ? object.optional("on") : object.required("on");
            event.exists())
            criterion.filter = readEventFilter(event, object);

        criterion.kind = CriterionKind::Once;
        if (reach.exists()) {
            const ValueReader value = object.required("value");
            criterion.kind = CriterionKind::Reach;
            criterion.goal = reach.exact();
            criterion.measure = expression(value);
            return lowerCase(value.exists() ? value.literal() : "");
        }
        if (collect.exists()) {
            criterion.kind = CriterionKind::Collect;
            readMembers(collect, criterion);
            criterion.measure = expression(object.optional("member"));
        } else if (count.exists()) {
            criterion.kind = CriterionKind::Count;
            criterion.goal = count.integer();
            criterion.measure = expression(object.optional("amount"));
        }
        const EventFilter filter = criterion.filter.value_or(EventFilter());
        return filter.subject.empty() ? filter.event : filter.event + ' ' + filter.subject;
    }

    void readLimit(ObjectReader& object, Criterion& criterion)
    {
        const ValueReader within = object.optional("within");
        const ValueReader after = object.optional("after");
        criterion.within = within.exists() ? within.exact() : 0;
        after.object([&](ObjectReader& start) {
            if (const ValueReader event = start.required("on"); event.exists())
                criterion.start = readEventFilter(event, start);
            else
                start.ignoreRest();
        });
        if (after.exists() && !within.exists())
            after.fault(R"("after" starts a time limit, so it needs "within")");
        if (within.exists() && !after.exists() &&
            (criterion.kind == CriterionKind::Once || criterion.kind == CriterionKind::Reach))
            within.fault(R"(this time limit needs "after", the event that starts it)");
    }

    [[nodiscard]] bool isTaken(const std::string& id) const
    {
        return std::ranges::find(criteria, id, &Criterion::id) != criteria.end();
    }

    void readCriterion(ObjectReader& object, int depth)
    {
        Criterion criterion{.label = object.optional("label").text(), .depth = depth};
        for (const auto& [key, kind] :
             {std::pair("allOf", CriterionKind::AllOf), {"anyOf", CriterionKind::AnyOf}}) {
            criterion.kind = kind;
            if (const ValueReader list = object.optional(key); list.exists())
                return readGroup(list, std::move(criterion));
        }
        const std::string natural = readGoal(object, criterion);
        readLimit(object, criterion);
        const ValueReader id = object.optional("id");
        criterion.id = id.name().empty() ? natural : id.name();
        if (id.exists() && isTaken(criterion.id))
            id.fault("another criterion of this achievement has the id " + inQuotes(criterion.id));
        for (int number = 2; isTaken(criterion.id); ++number)
            criterion.id = natural + ' ' + std::to_string(number);
        criterion.end = criteria.size() + 1;
        criteria.push_back(std::move(criterion));
    }

    Game& m_game;
};

Schema criterionSchema()
{
    using namespace schema;
    const Schema name = key("label", text(), "What screens call it.");
    const Schema on = key("on", text("event"), "The event, as rules name it.");
    const Schema of = key("of", text(), "Narrows the event to one subject, such as a block or a prefab.");
    const Schema when =
        key("when", expression(), "A condition that the event must meet. It can read `event`.");
    const auto group = [&](const char* word, const char* description) {
        return object({name, key(word, link("criteria", criteriaSchema), description).needed()});
    };
    const auto goal = [&](const Schema& event, std::vector<Schema> own) {
        return object(std::move(own))
            .after({
                key("id", text(), "The key that its progress is stored under.")
                    .derived("its event and `of`, or its `value`"),
                name,
                event,
                of,
                when,
                key("within", number(0.1, 1e6), "A time limit, in seconds of play."),
                key("after", object({Schema(on).needed(), of, when}),
                    "The event that starts the time limit. Without one, any stretch of that length counts."),
            });
    };
    const Schema event = Schema(on).needed();
    return either({
        group("allOf", "Criteria that must all be met."),
        group("anyOf", "Criteria of which one must be met."),
        goal(event, {}),
        goal(event, {key("count", integer(1, 1e9), "How often the event must happen.").needed(),
                     key("amount", expression(), "How much one event adds to the count.")}),
        goal(event, {key("collect", list(text(), 1000, 1), "The members of a set, each of which must occur.")
                         .needed(),
                     key("member", expression(), "Which member an event stands for.")
                         .derived("the event's subject")}),
        goal(on, {key("value", expression(), "The value that is measured.").needed(),
                  key("reach", number(0.001, 1e15), "The amount that `value` must reach.").needed()}),
    });
}

} // namespace

std::vector<Criterion> readCriteria(const ValueReader& list, Game& game)
{
    CriteriaReader reader(game);
    reader.readGroup(list, {});
    return std::move(reader.criteria);
}

const Schema& criteriaSchema()
{
    static const Schema criteria = schema::list(criterionSchema(), maxCriteria, 1);
    return criteria;
}

} // namespace lapidary
