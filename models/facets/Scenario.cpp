#include "facets/Scenario.h"

#include "content/FileKind.h"
#include "content/GameFolder.h"
#include "content/GameJson.h"
#include "content/TypesSection.h"
#include "facets/FacetHub.h"
#include "facets/FacetTypes.h"
#include "facets/QmlValues.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

namespace lapidary {
namespace {

constexpr std::size_t maxEntries = 10'000;
/// It stands for the game's folder in the URL of a picture, so that a scenario is the same on every machine.
constexpr auto ownFolder = QLatin1String("game:/");

QString urlOfFolder(const Game& game)
{
    return QUrl::fromLocalFile(QFileInfo(game.folder).absoluteFilePath() + u'/').toString(QUrl::FullyEncoded);
}

bool isNumber(const QVariant& value)
{
    return value.typeId() == QMetaType::Double || value.typeId() == QMetaType::Int;
}

/// Nothing before its first key.
std::optional<QVariant> valueAt(const std::map<double, QVariant>& track, double seconds)
{
    const auto next = track.upper_bound(seconds);
    if (next == track.begin())
        return std::nullopt;
    const auto& [since, value] = *std::prev(next);
    if (next == track.end() || !isNumber(value) || !isNumber(next->second))
        return value;
    return std::lerp(value.toDouble(), next->second.toDouble(), (seconds - since) / (next->first - since));
}

/// With the keys of its objects as they are spelt.
QVariant variantOf(const ValueReader& value)
{
    if (value.is(JsonValue::Kind::Array)) {
        QVariantList list;
        std::ranges::transform(value.elements(maxEntries), std::back_inserter(list), variantOf);
        return list;
    }
    if (!value.is(JsonValue::Kind::Object))
        return valueToQml(value.value());
    QVariantMap map;
    for (const ValueReader& member : value.exactMembers(maxEntries))
        map.insert(QString::fromStdString(member.spelling()), variantOf(member));
    return map;
}

/// The name as it is declared, if there is one that differs only in the case of its letters.
template <typename Named>
QString spelt(const std::vector<Named>& all, const QString& name)
{
    const auto found = std::ranges::find_if(
        all, [&](const Named& one) { return one.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == all.end() ? name : found->name;
}

} // namespace

class Scenario::Reader {
public:
    Reader(Scenario& scenario, const Game& game) : m_scenario(scenario), m_game(game) {}

    void readMoment(ObjectReader& object, double at)
    {
        for (const ValueReader& facet : object.optional("facets").exactMembers(maxEntries))
            guard(facet, [&] { readFacet(facet, at); });
        for (const ValueReader& given : object.optional("variables").members(maxEntries)) {
            const auto index = given.keyChoice(m_game.variables.names(), "variable");
            if (!index)
                continue;
            const Variable& variable = m_game.variables[*index];
            VariableTrack& own = m_scenario.m_variables[*index];
            own.isWhole = variable.kind == ValueType::Kind::Integer;
            guard(given, [&] {
                own.track[at] = valueToQml(conform(variable, given.value(), variable.initial, m_game));
            });
        }
    }

private:
    static void guard(const ValueReader& place, const std::function<void()>& read)
    {
        try {
            read();
        } catch (const Error& error) {
            place.fault(error);
        }
    }

    void readFacet(const ValueReader& facet, double at)
    {
        const QString given = QString::fromStdString(facet.spelling());
        const FacetType& type = facetTypeOf(spelt(facetTypes(), given.section(u'/', 0, 0)));
        const QString key = type.name + given.mid(type.name.size());
        if (!type.isList) {
            const QVariantMap fields = readFields(type, facet);
            for (const auto& [name, value] : fields.asKeyValueRange())
                m_scenario.m_fields[{key, name}][at] = value;
            return;
        }
        QVariantList rows;
        facet.object([&](ObjectReader& list) {
            for (const ValueReader& entry : list.required("rows").elements(maxEntries)) {
                QVariantMap row{{QStringLiteral("key"), rows.size()}};
                row.insert(readFields(type, entry));
                rows.append(row);
            }
        });
        m_scenario.m_fields[{key, QStringLiteral("rows")}][at] = rows;
    }

    [[nodiscard]] QVariantMap readFields(const FacetType& type, const ValueReader& object) const
    {
        QVariantMap fields;
        for (const ValueReader& value : object.exactMembers(maxEntries)) {
            guard(value, [&] {
                const FacetType::Field& field =
                    fieldOf(type, spelt(type.fields, QString::fromStdString(value.spelling())));
                fields.insert(field.name, readValue(field.type, value));
            });
        }
        return fields;
    }

    [[nodiscard]] QVariant readValue(const QString& type, const ValueReader& value) const
    {
        constexpr int largest = 1'000'000'000;
        if (type == u"bool")
            return value.flag(false);
        if (type == u"int")
            return value.integer(-largest, largest, 0);
        if (type == u"real")
            return value.exact(-maxSafeInteger, maxSafeInteger, 0);
        if (type != u"string")
            return variantOf(value);
        const QString text = QString::fromStdString(value.text());
        return text.startsWith(ownFolder) ? urlOfFolder(m_game) + text.mid(ownFolder.size()) : text;
    }

    Scenario& m_scenario;
    const Game& m_game;
};

Scenario::Scenario(const JsonValue& root, const std::string& file, const Game& game)
{
    Faults faults;
    Reader reader(*this, game);
    readGameObject(ValueReader(&root, file, faults, &scenarioFile().schema), [&](ObjectReader& object) {
        reader.readMoment(object, 0);
        for (const ValueReader& key : object["keys"].elements()) {
            key.object([&](ObjectReader& moment) {
                const double at = moment["at"].exact();
                m_seconds = std::max(m_seconds, at + 1);
                reader.readMoment(moment, at);
            });
        }
        if (const ValueReader seconds = object["seconds"]; seconds.exists())
            m_seconds = seconds.exact();
        for (const ValueReader& property : object["properties"].exactMembers())
            m_properties.insert(QString::fromStdString(property.spelling()), variantOf(property));
    });
    faults.raise();
}

Scenario::Moment Scenario::at(double seconds) const
{
    Moment moment;
    for (const auto& [place, track] : m_fields) {
        if (const auto value = valueAt(track, seconds)) {
            QVariantMap fields = moment.facets.value(place.first).toMap();
            fields.insert(place.second, *value);
            moment.facets.insert(place.first, fields);
        }
    }
    for (const auto& [index, variable] : m_variables) {
        if (const auto value = valueAt(variable.track, seconds))
            moment.variables[index] = valueFromQml(variable.isWhole ? std::round(value->toDouble()) : *value);
    }
    return moment;
}

Named<Asset> scenariosOf(const Game& game, Faults& faults)
{
    return GameFolder(game.folder).list("scenarios", {".json"}, faults);
}

std::string captureScenario(const FacetHub& hub, const Snapshot& snapshot)
{
    static const QStringList ofShell =
        QStringLiteral("Toasts Pickups AchievementToast AchievementPin").split(u' ');
    static const QStringList ofVariables = QStringLiteral("GameVariable VariableRows").split(u' ');
    QVariantMap facets;
    for (const auto& slot : hub.heldSlots()) {
        const QString type = slot->key().section(u'/', 0, 0);
        if (slot->isReady() && (slot->source() == FacetSlot::Source::Shell ? ofShell.contains(type)
                                                                           : !ofVariables.contains(type)))
            facets.insert(slot->key(), slot->fields());
    }
    QVariantMap variables;
    for (std::size_t index = 0; index < snapshot.variables.size(); ++index) {
        // An entity belongs to its world.
        if (const Variable& variable = snapshot.game->variables[index]; !holdsEntity(variable))
            variables.insert(QString::fromStdString(variable.name), valueToQml(snapshot.variables[index]));
    }
    const QVariantMap root{{QStringLiteral("format"), gameFormat},
                           {QStringLiteral("facets"), facets},
                           {QStringLiteral("variables"), variables}};
    return QString::fromUtf8(QJsonDocument::fromVariant(root).toJson())
        .replace(urlOfFolder(*snapshot.game), ownFolder)
        .toStdString();
}

std::string jsonOfVariant(const QVariant& value)
{
    const QByteArray list =
        QJsonDocument(QJsonArray{QJsonValue::fromVariant(value)}).toJson(QJsonDocument::Compact);
    return list.sliced(1, list.size() - 2).toStdString();
}

QVariant variantOfJson(const std::string& json)
{
    const std::string file = "the value";
    const JsonValue root = parseJson(json, file);
    Faults faults;
    QVariant value = variantOf(ValueReader(&root, file, faults));
    faults.raise();
    return value;
}

} // namespace lapidary
