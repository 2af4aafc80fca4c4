#include "authoring/achievements/AchievementsInspector.h"

#include "authoring/achievements/CriteriaForm.h"
#include "authoring/data/JsonForm.h"
#include "authoring/renaming/References.h"
#include "content/BlocksFile.h"
#include "content/achievements/Achievements.h"
#include "core/Files.h"

namespace lapidary {
namespace {

std::vector<std::string> keysOf(const JsonValue* object)
{
    std::vector<std::string> keys;
    if (object && object->kind == JsonValue::Kind::Object)
        std::ranges::transform(object->children, std::back_inserter(keys), &JsonValue::key);
    return keys;
}

/// The numeric variables, which a reward can add to.
std::vector<std::string> countersOf(const Game& game)
{
    std::vector<std::string> names;
    for (const Variable& variable : game.variables) {
        if (variable.scope != Variable::Scope::Profile &&
            (variable.kind == ValueType::Kind::Integer || variable.kind == ValueType::Kind::Number))
            names.push_back(variable.name);
    }
    return names;
}

} // namespace

void AchievementsInspector::describe(Panels& panels)
{
    if (!m_state.chosen)
        return inspectScreen(panels.inspector);
    inspect(panels.inspector, *m_state.chosen);
    if (m_state.picksIcon)
        offerIcons(panels.palette);
}

FormField AchievementsInspector::optionalField(FormField field, const JsonPath& path)
{
    if (!field.set)
        field.set = m_state.textSetter(field.label, path);
    if (m_state.json->find(path))
        field.reset = [set = m_state.textSetter(field.label, path)] { set({}); };
    return field;
}

std::vector<std::string> AchievementsInspector::pictures() const
{
    std::vector<std::string> found;
    for (const std::filesystem::path& file : m_state.context().files) {
        if (isBitmap(file))
            found.push_back(relativeText(file, m_state.context().folder));
    }
    return found;
}

void AchievementsInspector::offerIcons(Palette& palette)
{
    const JsonPath path = AchievementsEditState::pathOf(m_state.chosen.value()) / "icon";
    std::vector icons = pictures();
    // Textures and tilesets are seldom what is looked for.
    const auto rest = std::ranges::stable_partition(icons, [](const std::string& file) {
        return lowerCase(file).find("achievements/") != std::string::npos ||
               lowerCase(file).find("icons/") != std::string::npos;
    });
    const std::vector items = namesOfSubject("item", m_state.game());
    icons.insert(rest.begin(), items.begin() + (items.empty() ? 0 : 1), items.end());

    palette.title = "Icons";
    palette.form = {{FormField::Kind::OpenFile,
                     "From a file",
                     {},
                     [this](const std::string& file) {
                         if (!m_state.setPicture(std::filesystem::weakly_canonical(m_state.context().folder /
                                                                                   pathFromText(file))))
                             throw Error("an icon is a PNG or a JPEG file");
                     },
                     "One from outside the game is copied into it.",
                     {"Pictures (*.png *.jpg *.jpeg)"}}};
    for (const std::string& icon : icons)
        palette.swatches.push_back({m_state.pictureOf(icon), icon, sameName(icon, m_state.textAt(path))});
    palette.pick = [this, icons, path](int first, int) {
        m_state.textSetter("Icon", path)(icons[static_cast<std::size_t>(first)]);
        m_state.picksIcon = false;
    };
}

void AchievementsInspector::inspect(Fields& form, std::size_t entry)
{
    const JsonPath own = AchievementsEditState::pathOf(entry);
    const auto plain = [&](const char* label, const char* key, const char* help) {
        form.push_back(optionalField(textField(label, m_state.textAt(own / key), {}, help), own / key));
    };
    const auto setter = [this](const char* label, const JsonPath& path, const std::string& json) {
        m_state.change(std::string("Set ") + label, [&](JsonText& text) { text.set(path, json); });
    };
    const JsonValue* points = m_state.json->find(own / "points");
    const JsonValue* secret = m_state.json->find(own / "secret");
    std::vector<std::string> others;
    for (std::size_t other = 0; other < m_state.entries().size(); ++other) {
        if (other != entry)
            others.push_back(m_state.idAt(other));
    }
    const SetText adoptBy = [this, entry, others](const std::string& id) {
        const auto place = static_cast<std::size_t>(std::ranges::find(others, id) - others.begin());
        m_state.change("Set Parent", [&](JsonText& text) {
            m_state.setParent(text, entry,
                              place < others.size() ? std::optional(place + (place >= entry ? 1 : 0))
                                                    : std::nullopt);
        });
    };

    form.push_back(headingField(m_state.idAt(entry)));
    form.back().help = "Its id, under which progress is stored. It can be changed in the text.";
    plain("Name", "name", "Its display name.");
    plain("Description", "description", "What it asks for.");
    plain("Icon", "icon", "An item, or the path of a picture in the game.");
    form.push_back(buttonField(m_state.picksIcon ? "Close the icons" : "Pick an icon…",
                               [this] { m_state.picksIcon = !m_state.picksIcon; }));
    form.push_back(optionalField(
        numberField("Points", points ? points->number : Achievement::defaultPoints, {0, 10'000, true},
                    [=](double number) { setter("Points", own / "points", plainNumber(number)); }),
        own / "points"));
    form.push_back(optionalField(choiceField("Parent", m_state.textAt(own / "parent"), others, adoptBy,
                                             "What it hangs from in the tree. It can be earned before that."),
                                 own / "parent"));
    form.push_back(optionalField(choiceField("Category", m_state.textAt(own / "category"),
                                             keysOf(m_state.json->find({"categories"})), {},
                                             "Categories are made under “The screen”."),
                                 own / "category"));
    form.push_back(flagField(
        "Secret", secret && secret->boolean,
        [=](bool on) { setter("Secret", own / "secret", on ? "true" : "false"); },
        "Players see only its points until they earn it."));
    form.push_back(headingField("Criteria: all of these"));
    addCriteriaFields(form, *m_state.json, own / "criteria", m_state.game(),
                      std::bind_front(&AchievementsEditState::change, &m_state));
    inspectReward(form);
}

void AchievementsInspector::inspectReward(Fields& form)
{
    const JsonPath reward = AchievementsEditState::pathOf(m_state.chosen.value()) / "reward";
    form.push_back(headingField("Reward"));
    form.push_back(optionalField(
        textField(
            "In words", m_state.textAt(reward / "text"), {},
            "In place of a list of what follows. A rule for the event “reward” can give anything else."),
        reward / "text"));
    const std::vector items = namesOfSubject("item", m_state.game());
    for (const bool ofItems : {true, false}) {
        const JsonPath section = reward / (ofItems ? "items" : "variables");
        const auto put = [this, section](const std::string& name, double amount) {
            m_state.change("Set the reward",
                           [&](JsonText& text) { text.set(section / name, plainNumber(amount)); });
        };
        for (const std::string& name : keysOf(m_state.json->find(section))) {
            form.push_back(optionalField(
                numberField(labelFromName(name), m_state.json->find(section / name)->number,
                            ofItems ? NumberRange{1, 9999, true} : NumberRange(), std::bind_front(put, name)),
                section / name));
        }
        const std::vector names = ofItems ? std::vector(items.begin() + (items.empty() ? 0 : 1), items.end())
                                          : countersOf(m_state.game());
        if (!names.empty())
            form.push_back(choiceField(ofItems ? "Give an item" : "Add to", "", names,
                                       [put](const std::string& name) { put(name, 1); }));
    }
}

void AchievementsInspector::inspectScreen(Fields& form)
{
    const auto colour = [&](const char* label, const JsonPath& path, const char* help) {
        form.push_back(optionalField({FormField::Kind::Colour, label, m_state.textAt(path), {}, help}, path));
    };
    const JsonPath screen{"screen"};
    const std::string layout = m_state.textAt(screen / "layout");
    form.push_back(headingField("The screen"));
    form.push_back(optionalField(choiceField("Layout", layout.empty() ? layoutNames().front() : layout,
                                             listOf(layoutNames()), {},
                                             "The one that it opens with. Players can choose another."),
                                 screen / "layout"));
    form.push_back(optionalField(
        choiceField("Background", m_state.textAt(screen / "background"), pictures(), {},
                    "In place of the world or the cover. A picture can be dropped on the window."),
        screen / "background"));
    colour("Veil", screen / "veil", "A colour over the background.");
    colour("Accent", screen / "accent", "The colour of achievements whose category has none.");

    for (const std::string& name : keysOf(m_state.json->find({"categories"}))) {
        const JsonPath category{"categories", name};
        form.push_back(headingField("Category " + name, [this, category] {
            m_state.change("Remove " + category.back(), [&](JsonText& text) {
                for (std::size_t entry = 0; entry < m_state.entries().size(); ++entry) {
                    if (sameName(m_state.textAt(AchievementsEditState::pathOf(entry) / "category"),
                                 category.back()))
                        text.remove(AchievementsEditState::pathOf(entry) / "category");
                }
                text.remove(category);
            });
        }));
        form.push_back(
            optionalField(textField("Label", m_state.textAt(category / "label"), {}), category / "label"));
        colour("Colour", category / "colour", "The colour of its achievements' frames and bars.");
    }
    form.push_back(headingField("More"));
    form.push_back(textField(
        "Add a category", "",
        [this](const std::string& name) {
            checkNewName(name);
            if (m_state.json->find({"categories", name}))
                throw Error("there is a category called " + inQuotes(name) + " already");
            m_state.change("Add " + name, [&](JsonText& text) { text.set({"categories", name}, "{}"); });
        },
        "Type a name."));
}

} // namespace lapidary
