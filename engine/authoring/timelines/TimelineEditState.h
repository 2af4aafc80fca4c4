#pragma once

#include "authoring/document/Selection.h"
#include "authoring/timelines/TimelinePreview.h"
#include "authoring/timelines/TimelineText.h"

#include <set>

namespace lapidary {

struct KeyRef {
    std::size_t element = 0;
    std::string track;
    double at = 0;

    auto operator<=>(const KeyRef&) const = default;
};
using KeyRefs = std::set<KeyRef>;

/// A marker, a cue or a loop.
struct Mark {
    /// `markers`, `cues` or `loops`, and its place there in the file.
    std::string list;
    std::size_t index = 0;
    std::string name = {};
    double at = 0;
    double to = 0;
    /// The node at which a marker begins a conversation.
    std::string talk = {};

    [[nodiscard]] JsonPath pathOf(const std::string& field) const
    {
        return {list, std::to_string(index), field};
    }
    bool operator==(const Mark& other) const { return list == other.list && index == other.index; }
};

/// What the parts of the timeline editor share: the document, the playhead and what is chosen.
class TimelineEditState {
public:
    using Change = std::function<void(TimelineContents&)>;
    using Commit = std::function<void(const std::string& name, Revision)>;

    /// The context must outlive it.
    TimelineEditState(EditorContext& context, std::string name, Commit commit);

    /// Goes to a revision of the document, and drops any draft.
    void follow(const Revision& revision);
    /// Shows a change to the committed state, in place of the last draft. Throws Error if it changes a locked
    /// element.
    void draft(const Change& change);
    /// Commits the draft as an edit, if it differs.
    void commit(const std::string& name);
    void change(const std::string& name, const Change& change);
    void dropDraft() { follow(m_committed); }

    [[nodiscard]] const EditorContext& context() const { return *m_context; }
    [[nodiscard]] const Game& game() const { return *m_context->game; }
    [[nodiscard]] const TimelineContents& contents() const { return *m_shown; }
    /// A number that is different for each state of the document.
    [[nodiscard]] std::uint64_t edition() const { return m_edition; }
    [[nodiscard]] const Timeline& timeline();
    /// Null if it cannot be read, as without a kind.
    [[nodiscard]] const Element* element(std::size_t index);
    /// Null if it cannot be read.
    [[nodiscard]] const KeyTrack* trackOf(std::size_t index, std::string_view field);
    [[nodiscard]] const std::vector<Mark>& marks();
    /// The preview, at the playhead.
    [[nodiscard]] TimelinePreview& preview();

    /// Snaps a time to the nearest frame, unless `free`.
    [[nodiscard]] double snapped(double seconds, bool free = false);
    void seek(double seconds, bool free = false);
    void choose(std::optional<std::size_t> element, std::string track = {});
    /// Adds an element to the selection, or takes it out.
    void toggle(std::size_t element);
    void chooseAll(const std::set<std::size_t>& elements);
    /// Makes one of the selected elements `chosen`.
    void promote(std::size_t element)
    {
        m_others = selected();
        chosen = element;
    }
    /// All that are selected, with `chosen` among them.
    [[nodiscard]] std::set<std::size_t> selected() const;
    [[nodiscard]] bool isSelected(std::size_t element) const
    {
        return chosen == element || m_others.contains(element);
    }
    /// Sets `curved`, `muted` or `locked`. A lock does not prevent it.
    void setFlag(const std::set<std::size_t>& elements, const std::string& key, bool on);
    /// While any are soloed, the preview has only those and the cameras. That is no part of the file.
    [[nodiscard]] bool isSolo(std::size_t element) const
    {
        return m_solo.contains(contents().elements.at(element)->name);
    }
    void setSolo(const std::set<std::size_t>& elements, bool on);
    /// Whether the preview has an element.
    [[nodiscard]] bool isShown(std::size_t index);
    /// Whether it can be picked on the stage.
    [[nodiscard]] bool isPickable(std::size_t index)
    {
        return isShown(index) && !contents().elements[index]->isLocked;
    }
    /// Moves the selected elements before another, or with their number to the end.
    void moveSelected(std::size_t before);
    /// Selects those of the keys that exist, and the element of one of them.
    void chooseKeys(KeyRefs wanted);
    /// Null if there is none.
    [[nodiscard]] const KeyText* find(const KeyRef& key) const;

    /// What a field, such as `frame.x`, is at the playhead. Nothing if that is not known.
    [[nodiscard]] Value valueOf(std::size_t index, const std::string& field);
    /// A field with keys gets one at the playhead. With `autoKey`, so does any other that can have them.
    void setField(TimelineContents& contents, std::size_t index, const std::string& field,
                  const std::string& json);
    void setKey(TimelineContents& contents, std::size_t index, const std::string& field,
                const std::string& json) const;

    double time = 0;
    bool autoKey = false;
    bool snaps = true;
    /// The play range, which loops and is what gets exported.
    std::optional<std::pair<double, double>> range;
    /// The element that was selected last. Handles and keys are of this one.
    std::optional<std::size_t> chosen;
    std::string chosenTrack;
    Selection<KeyRef> keys;
    std::optional<Mark> mark;

private:
    void show(std::shared_ptr<const TimelineContents> contents);
    void catchUp();

    EditorContext* m_context;
    std::string m_name;
    Commit m_commit;
    std::shared_ptr<const TimelineContents> m_committed;
    std::shared_ptr<const TimelineContents> m_shown;
    std::uint64_t m_edition = 0;
    /// The selected elements besides `chosen`.
    std::set<std::size_t> m_others;
    std::set<std::string> m_solo;
    bool m_hasSoloChanged = false;

    /// The game and the contents that the following were read from.
    std::shared_ptr<const Game> m_game;
    std::shared_ptr<const TimelineContents> m_read;
    std::vector<std::shared_ptr<const Element>> m_elements;
    std::shared_ptr<const Timeline> m_timeline;
    std::vector<Mark> m_marks;
    TimelinePreview m_preview;
};

/// Changes some keys, or removes those for which `edit` returns false. Returns where the rest now are. One
/// that lands on another takes its place.
KeyRefs editKeys(TimelineContents& contents, const KeyRefs& keys, const std::function<bool(KeyText&)>& edit);
[[nodiscard]] KeyRefs keysOf(const TimelineContents& contents, std::size_t element);
/// The earliest and the latest of some keys.
[[nodiscard]] std::pair<double, double> timesOf(const KeyRefs& keys);
/// Sets an element's start and end. One that reaches the end of the timeline follows it when the length
/// changes.
void setSpan(TimelineContents& contents, std::size_t element, double start, double end, double length);

/// Moves an element in time, with its keys.
void shiftElement(TimelineContents& contents, std::size_t element, double seconds, double length);

} // namespace lapidary
