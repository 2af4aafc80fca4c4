#pragma once

#include "authoring/data/JsonForm.h"

namespace lapidary {

struct SpriteKind;

/// The inspector of an entry of sprites.json: its sheet, on which a drag chooses the frames of a clip.
class SpriteForm {
public:
    /// `clip` is the name of the chosen clip. It must outlive the fields, and the other arguments this
    /// object.
    SpriteForm(Fields& form, const JsonText& json, const EditorContext& context,
               const JsonForm::Change& change, std::string& clip)
        : m_form(&form), m_json(&json), m_fields(form, json, context, "sprites", change), m_change(change),
          m_clip(&clip)
    {
    }

    void add(const SpriteKind& sprite, const Schema& schema);

private:
    void addSheet(const SpriteKind& sprite, const SpriteClip* clip);
    void addClip(const SpriteKind& sprite, const SpriteClip* clip, const Schema& schema);

    Fields* m_form;
    const JsonText* m_json;
    JsonForm m_fields;
    JsonForm::Change m_change;
    std::string* m_clip;
};

} // namespace lapidary
