#include "authoring/tiles/PropertyFields.h"

#include "core/Text.h"

namespace lapidary {

namespace {

FormField propertyField(const TiledNode& property, const NodeChanger& changer)
{
    const std::string& name = property.get("name");
    const std::string type = property.has("type") ? property.get("type") : "string";
    const SetText set = propertySetter(name, type, changer);
    if (type == "bool")
        return flagField(name, property.flag("value"), [set](bool on) { set(on ? "true" : "false"); });
    if (isAmong(type, " int float object "))
        return numberField(name, property.number("value"), {-2e9, 2e9, type != "float"},
                           [set](double number) { set(plainNumber(number)); });
    if (type == "class" || type == "list")
        return noteField(name + ": a " + type + ", which is kept as it is");
    return {type == "color" ? FormField::Kind::Colour : FormField::Kind::Text, name, property.value(), set};
}

} // namespace

SetText propertySetter(const std::string& name, const std::string& type, const NodeChanger& changer)
{
    return [=](const std::string& text) {
        changer("Set " + name, [&](TiledNode& own) { own.setProperty(name, type, text); });
    };
}

FormField propertyFlag(const char* label, const char* name, bool value, const NodeChanger& changer,
                       const char* help)
{
    return flagField(
        label, value, [set = propertySetter(name, "bool", changer)](bool on) { set(on ? "true" : "false"); },
        help);
}

void addSurfaceFields(Fields& form, const Surface& surface, const NodeChanger& changer)
{
    const auto amount = [&](const char* label, const char* name, double value, double most,
                            const char* help) {
        return numberField(
            label, value, {0, most},
            [set = propertySetter(name, "float", changer)](double given) { set(plainNumber(given)); }, help);
    };
    form.insert(
        form.end(),
        {propertyFlag("One-way", "oneWay", surface.oneWay, changer, "It stops only what comes down on it."),
         propertyFlag("Climbable", "climbable", surface.climbable, changer, "Walkers climb it, as a ladder."),
         amount("Slippery", "slippery", surface.slippery, 1,
                "The share of their grip that walkers lose on it. Ice has 0.9."),
         amount("Bouncy", "bouncy", surface.bouncy, Surface::highestBounce,
                "The speed at which it throws walkers up, in blocks a second. A spring has 16.")});
}

void addPropertyFields(Fields& form, const TiledNode& node, const NodeChanger& changer,
                       EditorContext& context, const std::function<bool(const std::string&)>& leftOut)
{
    form.push_back(headingField("Custom properties"));
    const TiledNode* list = node.child("properties");
    for (const TiledNode* property : list ? list->all("property") : std::vector<const TiledNode*>()) {
        const std::string& name = property->get("name");
        if (leftOut(lowerCase(name)))
            continue;
        form.push_back(propertyField(*property, changer));
        form.back().reset = [changer, name] {
            changer("Remove " + name, [&](TiledNode& own) { own.removeProperty(name); });
        };
    }
    const auto plan = std::make_shared<std::pair<std::string, std::string>>("", "string");
    const auto fields = [plan] {
        return Fields{textField("Name", plan->first, [plan](const std::string& name) { plan->first = name; }),
                      choiceField("Type", plan->second, splitWords("string bool int float color"),
                                  [plan](const std::string& type) { plan->second = type; })};
    };
    const Callback add = [plan, changer] {
        static const std::map<std::string, std::string> initial{
            {"string", ""}, {"bool", "false"}, {"int", "0"}, {"float", "0"}, {"color", "#ffffffff"}};
        checkNewName(plan->first);
        propertySetter(plan->first, plan->second, changer)(initial.at(plan->second));
    };
    form.push_back(buttonField("Add a property…", [&context, add, fields] {
        context.ask({"Add a property", "", {{"Add", add}}, fields});
    }));
}

} // namespace lapidary
