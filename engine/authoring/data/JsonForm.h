#pragma once

#include "authoring/data/JsonOfValue.h"
#include "authoring/document/Editor.h"
#include "authoring/document/Forms.h"
#include "content/Game.h"
#include "formats/JsonText.h"

namespace lapidary {

/// Makes the fields of an inspector from a schema and the JSON that it describes.
class JsonForm {
public:
    /// Makes one edit of the text, under a name.
    using Change = std::function<void(const std::string& name, const std::function<void(JsonText&)>& edit)>;

    /// `sort` is the kind of the file. The arguments must outlive this object, but the fields may outlive all
    /// except the context.
    JsonForm(Fields& form, const JsonText& json, const EditorContext& context, std::string sort,
             Change change)
        : m_form(&form), m_json(&json), m_context(&context), m_game(context.game.get()),
          m_sort(std::move(sort)), m_change(std::move(change))
    {
    }

    /// `fallback` is the JSON that holds while the file leaves it out, if that is known.
    void add(const std::string& label, const Schema& declared, const JsonPath& path, int depth = 0,
             const std::string& fallback = {});
    /// Adds the members of an object, except some.
    void addMembers(const Schema& schema, const JsonPath& path, int depth = 0, std::string_view except = {});
    /// Adds the components at a path, which override those of a prefab, with a way to add more.
    void addComponents(const JsonPath& path, const ComponentValues& inherited);

private:
    SetText setter(const std::string& label, const JsonPath& path) const;
    Callback remover(const std::string& label, const JsonPath& path) const;
    /// For a value of any kind: a picker where it names something of the game, or else its JSON.
    FormField anyField(const std::string& label, const JsonPath& path) const;
    FormField plainField(const std::string& label, const Schema& schema, const JsonPath& path,
                         const std::string& fallback) const;
    /// The JSON that holds for a member that the object at `path` leaves out, or nothing.
    std::string defaultOf(const Schema& object, const Schema& member, const JsonPath& path) const;
    /// The names that the text at a path can take, if those are known.
    std::vector<std::string> choicesAt(const JsonPath& path) const;
    /// Buttons for a name that may also be a list, as a path or a texture is, or one for each side.
    void offerOtherForms(const std::string& label, const Schema& declared, const JsonPath& path, int depth);
    void addEntries(const Schema& schema, const JsonPath& path, int depth);

    Fields* m_form;
    const JsonText* m_json;
    const EditorContext* m_context;
    const Game* m_game;
    std::string m_sort;
    Change m_change;
    /// The components that are being added, whose art gives the names of clips and nodes, and the length of
    /// their path.
    ComponentValues m_components;
    std::size_t m_componentsDepth = 0;
};

/// The form of a schema that fits a value. A value that fits none is shown as raw JSON.
const Schema& shownForm(const Schema& declared, const JsonValue* value);

} // namespace lapidary
