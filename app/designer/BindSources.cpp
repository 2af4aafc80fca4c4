#include "designer/BindSources.h"

#include "authoring/document/Forms.h"
#include "authoring/screens/QmlIds.h"
#include "designer/ScreenTypes.h"
#include "designer/ViewOptions.h"
#include "facets/FacetTypes.h"
#include "formats/tiled/JsonVocabulary.h"
#include "sim/ComponentType.h"

namespace lapidary {
namespace {

using SourceKind = BindSource::Kind;

SourceKind kindOf(const FacetType::Field& field)
{
    if (field.type == u"string")
        return field.description.contains(u"URL") || field.name == u"icon" || field.name == u"cover"
                   ? SourceKind::Picture
                   : SourceKind::Text;
    return field.type == u"bool"  ? SourceKind::Flag
           : field.type == u"var" ? SourceKind::Other
                                  : SourceKind::Number;
}

SourceKind kindOf(const ValueType& type)
{
    if (type.kind == ValueType::Kind::Integer || type.kind == ValueType::Kind::Number)
        return SourceKind::Number;
    if (type.kind == ValueType::Kind::Text)
        return isAmong(type.name, " icon image picture ") ? SourceKind::Picture : SourceKind::Text;
    return type.kind == ValueType::Kind::Flag   ? SourceKind::Flag
           : type.kind == ValueType::Kind::Item ? SourceKind::Text
                                                : SourceKind::Other;
}

std::string firstLowered(const std::string& name)
{
    return lowerCase(name.substr(0, 1)) + name.substr(1);
}

std::string facetSource(const std::string& type, const std::string& id, const std::string& parameter = {},
                        const std::string& value = {})
{
    return type + " { id: " + id + (parameter.empty() ? "" : "; " + parameter + ": " + jsonString(value)) +
           " }";
}

std::vector<BindSource::RowField> rowFieldsOf(const FacetType& type)
{
    std::vector<BindSource::RowField> fields;
    for (const FacetType::Field& field : type.fields)
        fields.push_back({field.name.toStdString(), kindOf(field)});
    return fields;
}

void addList(std::vector<BindSource>& all, const std::string& title, const std::string& facet,
             std::vector<BindSource::RowField> fields)
{
    all.push_back({.title = title,
                   .kind = SourceKind::List,
                   .pattern = "%.rows",
                   .facet = facet,
                   .fields = std::move(fields)});
    all.push_back({title + ".count", SourceKind::Number, "%.count", facet});
}

void addVariable(std::vector<BindSource>& all, const Variable& variable)
{
    const std::string title = "Variable " + variable.name;
    const std::string id = firstLowered(variable.name);
    if (variable.hasEntries()) {
        const ValueType& entry = variable.parts.front();
        std::vector<BindSource::RowField> fields{{"value", kindOf(entry)}};
        for (const ValueType& field : entry.hasEntries() ? std::vector<ValueType>() : entry.parts)
            fields.push_back({"value." + field.name, kindOf(field)});
        fields.push_back({"key", SourceKind::Text});
        return addList(all, title, facetSource("VariableRows", id + "Rows", "name", variable.name), fields);
    }
    const std::string facet = facetSource("GameVariable", id + "Variable", "name", variable.name);
    const SourceKind kind = kindOf(variable);
    const char* pattern = kind == SourceKind::Number  ? "%.number"
                          : kind == SourceKind::Flag  ? "Boolean(%.value)"
                          : kind == SourceKind::Other ? "%.value"
                                                      : "%.text";
    all.push_back(
        {.title = title,
         .kind = kind,
         .pattern = pattern,
         .facet = facet,
         .maximum = kind == SourceKind::Number && variable.high < 1e9 ? plainNumber(variable.high) : ""});
    for (const ValueType& field : variable.parts)
        all.push_back({title + '.' + field.name, kindOf(field), "%.value." + field.name, facet});
}

/// Makes the last sources, from `first` on, those of another player than the first.
void giveToPlayer(std::vector<BindSource>& all, std::size_t first, int player)
{
    for (BindSource& source : std::span(all).subspan(player > 1 ? first : all.size())) {
        QmlText facet(source.facet, {});
        facet.set(0, "id", facet[0].valueOf("id") + std::to_string(player));
        facet.set(0, "player", std::to_string(player));
        source.facet = facet.text();
        source.title += " (player " + std::to_string(player) + ')';
    }
}

void addFacetType(std::vector<BindSource>& all, const FacetType& type)
{
    const std::string name = type.name.toStdString();
    const std::string facet = facetSource(name, firstLowered(name));
    if (type.isList)
        return addList(all, name, facet, rowFieldsOf(type));
    for (const FacetType::Field& field : type.fields) {
        const QString most = QStringLiteral("max") + field.name.left(1).toUpper() + field.name.mid(1);
        all.push_back({.title = name + '.' + field.name.toStdString(),
                       .kind = kindOf(field),
                       .pattern = "%." + field.name.toStdString(),
                       .facet = facet,
                       .maximum = std::ranges::count(type.fields, most, &FacetType::Field::name) > 0
                                      ? "%." + most.toStdString()
                                      : ""});
    }
}

/// The fields of the game's own components, as the player has them.
void addComponents(std::vector<BindSource>& all, const Game& game)
{
    for (std::size_t index = engineComponentTypes().size(); index < game.components.size(); ++index) {
        const ValueType& component = game.components[index];
        const std::string facet = facetSource("EntityComponent", firstLowered(component.name) + "Component",
                                              "component", component.name);
        for (const ValueType& field : component.parts) {
            const SourceKind kind = kindOf(field);
            const std::string absent = kind == SourceKind::Number ? "0"
                                       : kind == SourceKind::Flag ? "false"
                                                                  : "\"\"";
            if (kind != SourceKind::Other)
                all.push_back({"Player's " + component.name + '.' + field.name, kind,
                               "(%.fields." + field.name + " ?? " + absent + ')', facet});
        }
    }
}

std::string withId(std::string pattern, const std::string& id)
{
    const std::size_t mark = pattern.find('%');
    return mark == std::string::npos ? pattern : pattern.replace(mark, 1, id);
}

} // namespace

BindSources::BindSources(const QmlText& qml, std::size_t object, const Game& game)
{
    for (const Variable& variable : game.variables)
        addVariable(m_sources, variable);
    for (const FacetType& type : facetTypes()) {
        for (int player = 1; type.parameters.isEmpty() && player <= (type.takesPlayer ? game.players : 1);
             ++player) {
            const std::size_t first = m_sources.size();
            addFacetType(m_sources, type);
            giveToPlayer(m_sources, first, player);
        }
    }
    for (int player = 1; player <= game.players; ++player) {
        const std::size_t first = m_sources.size();
        addComponents(m_sources, game);
        giveToPlayer(m_sources, first, player);
    }
    for (const Prefab& prefab : game.prefabs)
        addList(m_sources, "Entities " + prefab.name,
                facetSource("EntityRows", "entities", "prefab", prefab.name),
                rowFieldsOf(facetTypeOf(QStringLiteral("EntityRows"))));
    for (const Display& display : displays)
        m_sources.push_back({std::string("Display is ") + display.name, SourceKind::Flag,
                             "Theme.display === " + jsonString(display.name)});
    for (const char* device : inputDevices)
        m_sources.push_back({std::string("Input is ") + device, SourceKind::Flag,
                             "%.device === " + jsonString(device),
                             facetSource("InputDevice", "inputDevice")});

    std::map<std::string, std::string> ids;
    for (std::size_t index = 0; index < m_sources.size(); ++index) {
        const BindSource& source = m_sources[index];
        const auto [held, isNew] = ids.try_emplace(source.facet);
        if (isNew && !source.facet.empty())
            held->second = heldFacet(qml, QmlText(source.facet, {})[0]);
        if (source.facet.empty() || !held->second.empty())
            m_held[withId(source.pattern, held->second)] = index;
    }
    addRowOf(qml, object);
}

void BindSources::addRowOf(const QmlText& qml, std::size_t object)
{
    const std::size_t row = componentOf(qml, object);
    const BindSource* list = row > 0 ? behind(qml[*qml[row].parent].valueOf("model")) : nullptr;
    if (row == 0 || !qml[*qml[row].parent].find("model"))
        return;
    std::vector fields = list ? list->fields : std::vector<BindSource::RowField>();
    fields.push_back({"index", SourceKind::Number});
    // A row that declares nothing gets its fields by their bare names, and would lose them to a required
    // property.
    const bool isImplicit =
        !qml[row].hasRequired && std::ranges::any_of(nameUses(qml), [&](const NameUse& use) {
            return qml.isWithin(use.object, row) &&
                   (isAmong(use.name, " model modelData ") ||
                    std::ranges::count(fields, use.name, &BindSource::RowField::path) > 0);
        });
    for (const BindSource::RowField& field : fields) {
        const bool isDeclared =
            std::ranges::count(qml[row].declared, field.path.substr(0, field.path.find('.'))) > 0;
        const std::string pattern = (isImplicit ? "model." : isDeclared ? "%." : "%.model.") + field.path;
        m_held[withId(pattern, qml[row].valueOf("id"))] = m_sources.size();
        m_sources.push_back(
            {"Row's " + field.path, field.kind, pattern, {}, isImplicit ? std::nullopt : std::optional(row)});
    }
}

std::vector<std::string> BindSources::titles(std::initializer_list<BindSource::Kind> kinds) const
{
    std::vector<std::string> fitting;
    for (const BindSource& source : m_sources) {
        if (std::ranges::count(kinds, source.kind) > 0)
            fitting.push_back(source.title);
    }
    std::ranges::stable_partition(fitting,
                                  [](const std::string& title) { return title.starts_with("Row's "); });
    return fitting;
}

const BindSource& BindSources::named(const std::string& title) const
{
    const auto found = std::ranges::find(m_sources, title, &BindSource::title);
    if (found == m_sources.end())
        throw Error("nothing called " + inQuotes(title) + " can be bound here");
    return *found;
}

const BindSource* BindSources::behind(const std::string& expression) const
{
    const auto found = m_held.find(expression);
    return found == m_held.end() ? nullptr : &m_sources[found->second];
}

std::string holdSource(QmlText& qml, const BindSource& source, const std::string& pattern,
                       const std::function<std::string(const std::string&)>& adopt)
{
    if (source.row) {
        const std::size_t row = qml.now(*source.row);
        const std::string id = ensureId(qml, row);
        if (pattern.starts_with("%.model.") && std::ranges::count(qml[row].declared, "model") == 0)
            qml.declare(row, "required property var model");
        return withId(pattern, id);
    }
    if (source.facet.empty())
        return pattern;
    QmlText facet(source.facet, {});
    if (heldFacet(qml, facet[0]).empty()) {
        facet.set(0, "id", qml.freeId(facet[0].valueOf("id")));
        addFacet(qml, adopt(facet.text()));
    }
    return withId(pattern, heldFacet(qml, facet[0]));
}

} // namespace lapidary
