#include "designer/Mocks.h"

#include "authoring/document/Forms.h"
#include "core/Files.h"
#include "designer/MockTable.h"
#include "designer/PreviewSet.h"
#include "facets/FacetTypes.h"
#include "facets/QmlValues.h"

namespace lapidary {
namespace {

constexpr auto variablesTitle = "The game's variables";
constexpr auto emptyScenario = "{\n    \"format\": 1\n}\n";

/// A control for a value of a QML type, which gives JSON.
FormField controlFor(const std::string& label, const QString& type, const QVariant& value, const SetText& set)
{
    if (type == u"bool")
        return flagField(label, value.toBool(), [set](bool on) { set(on ? "true" : "false"); });
    if (type == u"int" || type == u"real")
        return numberField(label, value.toDouble(), {.whole = type == u"int"},
                           [set](double number) { set(plainNumber(number)); });
    if (type == u"string")
        return textField(label, value.toString().toStdString(),
                         [set](const std::string& text) { set(jsonString(text)); });
    return textField(label, jsonOfVariant(value), set);
}

/// A first row that has something to show.
QVariantMap sampleRow(const FacetType& type)
{
    QVariantMap row;
    for (const FacetType::Field& field : type.fields) {
        if (const std::string name = field.name.toStdString(); isAmong(name, " label text title name count "))
            row[field.name] =
                field.type == u"string" ? QVariant(QString::fromStdString("Some " + name)) : QVariant(3);
    }
    return row;
}

QString qmlTypeOf(const ValueType& variable)
{
    static constexpr std::array types{"bool",   "int", "real", "string", "var",
                                      "string", "var", "var",  "var",    "var"};
    return QLatin1String(types[static_cast<std::size_t>(variable.kind)]);
}

} // namespace

class Mocks::Form {
public:
    Form(Mocks& mocks, PreviewSet& previewSet, Callback changed)
        : m_mocks(&mocks), m_previewSet(&previewSet), m_changed(std::move(changed))
    {
    }

    void addTime(Fields& form) const
    {
        Mocks* mocks = m_mocks;
        form.push_back(numberField(
            "At second", std::round(10 * mocks->m_seconds) / 10, {0, Scenario::longestSeconds},
            [mocks, changed = m_changed](double seconds) {
                mocks->m_playing = false;
                mocks->m_seconds = seconds;
                changed();
            },
            "A value that is set at a later second makes a key there. Numbers glide from key to key."));
        if (mocks->m_scenario.seconds() > 0)
            form.push_back(flagField("Plays", mocks->m_playing, [mocks](bool on) { mocks->m_playing = on; }));
    }

    void addChosen(Fields& form) const
    {
        std::map<std::string, const FacetSlot*> held;
        std::vector<std::string> titles{variablesTitle};
        for (const auto& slot : m_previewSet->previews().front()->hub().heldSlots()) {
            const QString type = slot->key().section(u'/', 0, 0);
            if (type != u"GameVariable" && type != u"VariableRows" && type != u"RouteScreens")
                held[slot->key().toStdString()] = slot.get();
        }
        for (const auto& entry : held)
            titles.push_back(entry.first);
        std::string& chosen = m_mocks->m_facet;
        if (std::ranges::count(titles, chosen) == 0)
            chosen =
                held.contains("PlayerStats") && chosen != "VariableRows" ? "PlayerStats" : variablesTitle;
        form.push_back(headingField("Values"));
        form.push_back(choiceField(
            "Of", chosen, titles, [&chosen](const std::string& title) { chosen = title; },
            "The facets that the screen holds now."));
        if (!held.contains(chosen))
            return addVariables(form);
        const FacetSlot& slot = *held[chosen];
        const FacetType& type = facetTypeOf(slot.key());
        if (type.isList)
            return addRows(form, type, slot.fields().value(QStringLiteral("rows")).toList());
        const QVariantMap values = slot.fields();
        for (const FacetType::Field& field : type.fields)
            add(form, {"facets", chosen, field.name.toStdString()}, field, values[field.name]);
    }

private:
    /// The JSON path of the scenario's key for the current second, whether or not it exists.
    [[nodiscard]] JsonPath keyPath() const
    {
        const JsonValue* keys = m_mocks->m_json.find({"keys"});
        std::size_t place = 0;
        for (; keys && place < keys->children.size(); ++place) {
            if (const JsonValue* at = childOf(keys->children[place], "at"); at && at->number == second())
                break;
        }
        return second() == 0 ? JsonPath() : JsonPath{"keys", std::to_string(place)};
    }

    /// While the scenario plays, edits go to its start.
    [[nodiscard]] double second() const
    {
        return m_mocks->isPlaying() ? 0 : std::round(10 * m_mocks->m_seconds) / 10;
    }

    [[nodiscard]] JsonPath inKey(const JsonPath& path) const
    {
        JsonPath whole = keyPath();
        whole.insert(whole.end(), path.begin(), path.end());
        return whole;
    }

    void change(const std::function<void(JsonText&)>& edit) const
    {
        if (m_previewSet->session().isLive())
            throw Error("these are the running game's values; switch the live game off to make up your own");
        if (!m_mocks->m_faults.empty())
            throw Error("the scenario's file has a fault; mend that first");
        JsonText json = m_mocks->m_json;
        edit(json);
        m_mocks->m_scenario = Scenario(json.root(), "the scenario", *m_previewSet->session().game());
        m_mocks->m_drafts[m_mocks->m_name] = json.text();
        m_mocks->m_json = std::move(json);
        m_changed();
    }

    void set(const JsonPath& path, const std::string& value, const QVariant& before) const
    {
        change([&](JsonText& json) {
            if (second() > 0 && !json.find(keyPath()))
                json.append({"keys"}, "{ \"at\": " + plainNumber(second()) + " }");
            // A later key needs a starting value to interpolate from.
            if (second() > 0 && !json.find(path))
                json.set(path, jsonOfVariant(before));
            json.set(inKey(path), value);
        });
    }

    [[nodiscard]] Callback resetter(const JsonPath& path) const
    {
        if (!m_mocks->m_json.find(inKey(path)))
            return {};
        return [form = *this, path] { form.change([&](JsonText& json) { json.remove(form.inKey(path)); }); };
    }

    void add(Fields& form, const JsonPath& path, const FacetType::Field& field, const QVariant& value) const
    {
        form.push_back(
            controlFor(path.back(), field.type, value,
                       [own = *this, path, value](const std::string& json) { own.set(path, json, value); }));
        form.back().help = field.description.toStdString();
        form.back().reset = resetter(path);
    }

    void addVariables(Fields& form) const
    {
        const Snapshot& snapshot = *m_previewSet->session().snapshot();
        for (std::size_t index = 0; index < snapshot.variables.size(); ++index) {
            const Variable& variable = snapshot.game->variables[index];
            if (variable.kind == ValueType::Kind::List) {
                addListVariable(form, variable, valueToQml(snapshot.variables[index]).toList());
                continue;
            }
            add(form, {"variables", variable.name},
                {{}, qmlTypeOf(variable), QString::fromStdString(variable.description), {}},
                valueToQml(snapshot.variables[index]));
        }
        if (snapshot.variables.size() == 0)
            form.push_back(noteField("The game has none. They are declared in game.json."));
    }

    void addRows(Fields& form, const FacetType& type, const QVariantList& rows) const
    {
        constexpr int maxRows = 1000;
        const JsonPath list{"facets", m_mocks->m_facet};
        const auto put = [own = *this, list, rows](const QVariantList& now) {
            const auto whole = [](const QVariantList& all) {
                return QVariantMap{{QStringLiteral("rows"), all}};
            };
            own.set(list, jsonOfVariant(whole(now)), whole(rows));
        };
        const auto resize = [put, rows, &type](double count) {
            QVariantList now = rows.mid(0, qRound(count));
            while (now.size() < qRound(count)) {
                QVariantMap row = now.isEmpty() ? sampleRow(type) : now.last().toMap();
                const auto key =
                    static_cast<int>(now.size() + (now.isEmpty() ? 0 : row[QStringLiteral("key")].toInt()));
                row[QStringLiteral("key")] = fieldOf(type, QStringLiteral("key")).type == u"int"
                                                 ? QVariant(key)
                                                 : QString::number(key);
                now.append(row);
            }
            put(now);
        };
        const auto count = static_cast<int>(rows.size());
        form.push_back(numberField("Rows", count, {0, maxRows, true}, resize,
                                   "A new one starts as a copy of the last."));
        form.back().reset = resetter(list);
        std::vector<MockColumn> columns;
        for (const FacetType::Field& field : type.fields)
            columns.push_back({field.name, field.type});
        // The key tells least.
        std::ranges::stable_partition(columns,
                                      [](const MockColumn& column) { return column.name != u"key"; });
        form.push_back(mockTable("Its rows", columns, rows, put));
    }

    void addListVariable(Fields& form, const Variable& variable, const QVariantList& rows) const
    {
        const JsonPath path{"variables", variable.name};
        const ValueType& entry = variable.parts.front();
        const auto put = [own = *this, path, rows](const QVariantList& now) {
            own.set(path, jsonOfVariant(now), rows);
        };
        std::vector<MockColumn> columns;
        for (const ValueType& field :
             entry.kind == ValueType::Kind::Record ? entry.parts : std::vector<ValueType>())
            columns.push_back({QString::fromStdString(field.name), qmlTypeOf(field)});
        if (columns.empty())
            columns.push_back({{}, qmlTypeOf(entry)});
        form.push_back(mockTable(variable.name, columns, rows, put));
        form.back().reset = resetter(path);
        form.push_back(
            buttonField("Add a row to " + variable.name,
                        [put, rows, added = rows.value(rows.size() - 1, valueToQml(entry.initial))] {
                            put(rows + QVariantList{added});
                        }));
    }

    Mocks* m_mocks;
    PreviewSet* m_previewSet;
    Callback m_changed;
};

std::filesystem::path Mocks::fileOf(const std::string& name, const Game& game)
{
    Faults ignored;
    const Named<Asset> all = scenariosOf(game, ignored);
    const Asset* known = all.find(name);
    return known ? known->path : fileInGame(game.folder, "scenarios") / pathFromText(name + ".json");
}

void Mocks::choose(const std::string& name, const Game& game)
{
    Faults ignored;
    const Named<Asset> all = scenariosOf(game, ignored);
    m_name = name.empty() ? name : all[all.require(name, "scenario")].name;
    m_seconds = 0;
    m_playing = true;
}

void Mocks::read(const Game& game, const UnsavedFiles& unsaved)
{
    const std::filesystem::path file = fileOf(m_name, game);
    m_faults.clear();
    m_scenario = {};
    try {
        std::string text = m_drafts.contains(m_name) ? m_drafts[m_name] : emptyScenario;
        if (!m_name.empty() && !m_drafts.contains(m_name))
            text = TextFile(file, GameFolder(game.folder, &unsaved).read(file, maxJsonMiB)).text();
        m_json = JsonText(text, pathText(file));
        m_scenario = Scenario(m_json.root(), pathText(file), game);
    } catch (const Error& error) {
        m_faults = error.diagnostics();
    }
}

void Mocks::setSeconds(double seconds)
{
    m_seconds = m_scenario.seconds() > 0 ? std::fmod(seconds, m_scenario.seconds()) : 0;
}

void Mocks::askForName(PreviewSet& previewSet, EditorContext& context, const Callback& changed)
{
    const bool captures = previewSet.session().isLive() || !previewSet.session().replay().empty();
    if (!captures && !m_faults.empty())
        throw Error("the scenario's file has a fault; mend that first");
    const std::string text =
        captures ? captureScenario(previewSet.previews().front()->hub(), *previewSet.session().snapshot())
                 : m_json.text();
    const std::string own = captures ? "" : m_name;
    const auto name = std::make_shared<std::string>(own);
    const Callback save = [this, &context, game = previewSet.session().game(), changed, name, own, text,
                           captures] {
        if (*name != own || own.empty())
            checkNewName(QString::fromStdString(*name).replace(u' ', u'_').toStdString());
        const std::filesystem::path file = fileOf(*name, *game);
        if (!sameName(*name, own) && bytesOnDisk(file))
            throw Error("there is a scenario called " + inQuotes(*name) + " already");
        context.changeFiles("Save the scenario " + *name, {{file, text}});
        if (!captures)
            m_drafts.erase(own);
        choose(*name, *game);
        read(*game, {});
        changed();
    };
    context.ask({captures ? "Capture a scenario" : "Save the scenario",
                 captures ? "It has the variables, and the facets that this screen shows now."
                          : "It goes into the game's folder scenarios.",
                 {{"Save", save}},
                 [name] { return Fields{nameField(name)}; }});
}

void Mocks::describe(Fields& form, PreviewSet& previewSet, EditorContext& context, const Callback& changed)
{
    const Form own(*this, previewSet, changed);
    const Callback save = [this, &previewSet, &context, changed] {
        askForName(previewSet, context, changed);
    };
    if (previewSet.session().isLive()) {
        form.insert(form.end(), {headingField("The live game"), buttonField("Capture a scenario…", save)});
        return own.addChosen(form);
    }
    const Callback revert = [this, &previewSet, &context, changed] {
        m_drafts.erase(m_name);
        read(*previewSet.session().game(), context.unsaved());
        changed();
    };
    const bool isChanged = m_drafts.contains(m_name);
    form.push_back(headingField((!m_name.empty()                         ? m_name
                                 : previewSet.session().replay().empty() ? "A new world"
                                                                         : "The replay") +
                                    (isChanged ? ", not saved" : ""),
                                isChanged ? revert : Callback()));
    form.back().resetIcon = "reset";
    form.back().resetName = "Drop the changes to the scenario";
    form.push_back(buttonField("Save as a scenario…", save));
    own.addTime(form);
    own.addChosen(form);
}

} // namespace lapidary
