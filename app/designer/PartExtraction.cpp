#include "designer/PartExtraction.h"

#include "authoring/document/Forms.h"
#include "authoring/screens/QmlIds.h"
#include "core/Files.h"
#include "designer/ScreenClipboard.h"
#include "designer/ScreenStructure.h"
#include "formats/tiled/JsonVocabulary.h"

namespace lapidary {
namespace {

struct PartPlan {
    /// A binding that each use of the part can give for itself.
    struct Property {
        std::size_t object = 0;
        std::string name;
        bool isOwn = false;
    };

    std::string name;
    ScreenEditState::Objects items;
    std::vector<Property> properties = {};
};

std::string capitalised(std::string word)
{
    if (!word.empty() && word.front() >= 'a' && word.front() <= 'z')
        word.front() = static_cast<char>(word.front() - 'a' + 'A');
    return word;
}

std::vector<PartPlan::Property> propertiesOf(const QmlText& qml, const ScreenEditState::Objects& items)
{
    const std::map ids = idsOf(qml);
    const std::vector uses = nameUses(qml);
    const auto isInside = [&](std::size_t object) {
        return std::ranges::any_of(items, [&](std::size_t item) { return qml.isWithin(object, item); });
    };
    std::vector<PartPlan::Property> properties;
    for (std::size_t object = items.front(); object < qml[items.back()].after; ++object) {
        if (!isInside(object) || componentOf(qml, object) != componentOf(qml, items.front()) ||
            qml[object].bareType() == "PropertyChanges")
            continue;
        for (const QmlOutline::Binding& binding : qml[object].bindings) {
            bool usesOuter = false;
            bool usesInner = false;
            for (auto use = std::ranges::lower_bound(uses, binding.valueBegin, {}, &NameUse::begin);
                 use != uses.end() && use->begin < binding.end; ++use) {
                const bool isKnown = ids.contains(use->name);
                usesOuter = usesOuter || (isKnown && !isInside(ids.at(use->name)));
                usesInner = usesInner ||
                            (isKnown ? isInside(ids.at(use->name))
                                     : use->name.front() >= 'a' && !isAmong(use->name, " qsTr true false "));
            }
            const bool isContent =
                isAmong(binding.name, " text title value maximum source image icon color fill model ");
            const bool isPlain = binding.name.find('.') == std::string::npos &&
                                 !binding.name.starts_with("on") && !isPlacement(binding.name) &&
                                 !binding.declares;
            if (isPlain && !usesInner && binding.value.find('\n') == std::string::npos &&
                (isContent || usesOuter))
                properties.push_back({object, binding.name, usesOuter || binding.name == "text"});
        }
    }
    return properties;
}

class PartMaker {
public:
    PartMaker(ScreenEditState& state, const PartPlan& plan, QmlText& qml)
        : m_state(state), m_plan(plan), m_qml(qml),
          m_root(plan.items.size() == 1 ? plan.items.front() : wrap(state, qml, plan.items, "Item")),
          m_part("import QtQuick\n\n" + qml.sourceOf(m_root) + '\n', plan.name + ".qml")
    {
    }

    /// Puts a use of the part in the place of the items, and returns the part's text.
    std::string run(const std::filesystem::path& folder)
    {
        const QmlOutline::Object root = m_qml[m_root];
        for (const QmlOutline::Binding& binding : root.bindings) {
            const bool followsParent = binding.value.find("parent") != std::string::npos &&
                                       !binding.declares && binding.value.find('\n') == std::string::npos;
            if (binding.name == "id")
                m_use.push_back("id: " + binding.value);
            else if (isPlacement(binding.name) || followsParent)
                handOver(0, binding.name, binding.name);
        }
        for (const PartPlan::Property& property : m_plan.properties) {
            const std::size_t object = m_part.now(m_qml.now(property.object) - m_root);
            const QObject* live = m_state.liveOf(m_plan.items.size() == 1 ? m_plan.items.front() : 0);
            if (property.isOwn && m_part[object].find(property.name))
                handOver(object, property.name,
                         object == 0 ? property.name : exposeProperty(m_part, object, property.name, live));
        }
        const std::string text = finishPart(folder);
        const std::string type =
            m_qml.use(jsonString(relativeText(folder, m_state.editor.path().parent_path())), m_plan.name);
        const std::size_t use = m_qml.addAfter(
            m_root, type + (m_use.empty() ? " {}" : " {\n    " + joined(m_use, "\n    ") + "\n}"));
        m_state.selectAfterChange({m_qml.keyOf(use)});
        m_qml.remove(m_root, true);
        return text;
    }

private:
    /// Moves a binding to where the part is used. A plain value stays in the part too, as its default.
    void handOver(std::size_t object, const std::string& property, const std::string& name)
    {
        const std::string value = m_part[object].valueOf(property);
        m_use.push_back(name + ": " + value);
        if (isPlacement(property) || QmlLiteral::of(value).kind == QmlLiteral::Kind::Expression)
            m_part.unset(object, property);
    }

    std::string finishPart(const std::filesystem::path& folder)
    {
        const std::map outer = idsOf(m_qml);
        for (const std::string& facet : facetsUsedBy(m_qml, {m_root})) {
            const std::string id = QmlText(facet, {})[0].valueOf("id");
            if (std::ranges::count(nameUses(m_part), id, &NameUse::name) > 0)
                addFacet(m_part, facet);
        }
        const std::map inner = idsOf(m_part);
        for (const NameUse& use : nameUses(m_part)) {
            if (outer.contains(use.name) && !inner.contains(use.name))
                throw Error("the " + m_part[use.object].bareType() + " uses " + inQuotes(use.name) +
                            ", which would stay outside the part; choose that too");
        }
        QmlText file("import QtQuick\n\nItem {}\n", m_part.file());
        const std::string body = adoptSource(file, folder, m_state.context().folder, m_part.sourceOf(0),
                                             {m_qml.imports(), m_state.editor.path().parent_path()});
        if (body.find("Theme.") != std::string::npos)
            file.import("Lapidary.Theme");
        const bool hasRows = std::ranges::any_of(
            nameUses(m_part), [&](const NameUse& use) { return componentOf(m_part, use.object) > 0; });
        if (hasRows && m_qml.text().find("pragma ComponentBehavior: Bound") != std::string::npos)
            file.addPragma("pragma ComponentBehavior: Bound");
        return file.text().substr(0, file[0].begin) + body + '\n';
    }

    ScreenEditState& m_state;
    const PartPlan& m_plan;
    QmlText& m_qml;
    std::size_t m_root;
    QmlText m_part;
    /// The bindings of the part's use.
    std::vector<std::string> m_use;
};

void makePart(ScreenEditState& state, PartPlan plan)
{
    state.requirePreview();
    plan.name = capitalised(plan.name);
    if (plan.name.empty() || plan.name.front() < 'A' || plan.name.front() > 'Z' ||
        !std::ranges::all_of(plan.name, isNameLetter))
        throw Error("a part's name starts with a letter, and has only letters, digits and underscores");
    const std::filesystem::path file =
        fileInGame(state.context().folder, "screens/parts/" + plan.name + ".qml");
    QmlText probe("Item {}", {});
    static_cast<void>(state.adopt(probe, plan.name));
    const bool isStock = std::ranges::any_of(
        probe.imports(), [](const QmlOutline::Import& one) { return one.module.starts_with("Lapidary"); });
    if (bytesOnDisk(file) || isStock || state.outline->freeId(plan.name) != plan.name ||
        isAmong(plan.name, " Item Text Image Rectangle Row Column Grid Flow Timer State "))
        throw Error("there is a type called " + inQuotes(plan.name) + " already");
    state.change("Make the part " + plan.name, [&](QmlText& qml) {
        const std::string text = PartMaker(state, plan, qml).run(file.parent_path());
        checkIdsAfterEdit(*state.outline, qml);
        state.context().changeFiles("Make the part " + plan.name, {{file, text}});
    });
}

} // namespace

std::string exposeProperty(QmlText& qml, std::size_t object, const std::string& property, const QObject* root)
{
    const std::string id = ensureId(qml, object);
    const auto isTaken = [&](const std::string& name) {
        return (root && root->metaObject()->indexOfProperty(name.c_str()) >= 0) ||
               std::ranges::count(qml[0].declared, name) > 0 || idsOf(qml).contains(name);
    };
    const std::string name = isTaken(property) ? qml.freeId(id + capitalised(property)) : property;
    qml.declare(0, "property alias " + name + ": " + id + '.' + property);
    return name;
}

void askForPart(ScreenEditState& state)
{
    state.requirePreview();
    const ScreenEditState::Objects items = state.selectedItems();
    if (!state[items.front()].holder.empty() || componentOf(*state.outline, items.front()) == items.front())
        throw Error("this " + state[items.front()].bareType() + " belongs to its " +
                    state[*state[items.front()].parent].bareType() + "; choose that, or what it holds");
    const auto plan = std::make_shared<PartPlan>(PartPlan{capitalised(state[items.front()].valueOf("id")),
                                                          items, propertiesOf(*state.outline, items)});
    const auto form = [plan, qml = *state.outline] {
        Fields fields{textField("Name", plan->name, [plan](const std::string& name) { plan->name = name; })};
        if (!plan->properties.empty())
            fields.push_back(headingField("What each use of it sets for itself"));
        for (PartPlan::Property& property : plan->properties) {
            const QmlOutline::Object& object = qml[property.object];
            fields.push_back(flagField((object.find("id") ? object.valueOf("id") : object.bareType()) + '.' +
                                           property.name,
                                       property.isOwn, [plan, &property](bool on) { property.isOwn = on; },
                                       object.valueOf(property.name)));
        }
        return fields;
    };
    const Callback make = [&state, plan, asked = state.editor.revision()] {
        if (state.editor.revision() != asked)
            throw Error("the text has changed meanwhile");
        makePart(state, *plan);
    };
    state.context().ask(
        {"Make a part",
         "It goes into screens/parts, and into the palette. A double click on it edits it in place.",
         {{"Make", make}},
         form});
}

} // namespace lapidary
