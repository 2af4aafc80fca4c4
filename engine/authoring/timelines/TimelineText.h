#pragma once

#include "authoring/document/Editor.h"
#include "formats/JsonText.h"

/// A timeline as the editor keeps it: the text of its file, cut into elements. An edit changes only the text
/// that it is about, so comments stay, and so do the keys of whatever the game lacks.

namespace lapidary {

struct KeyText {
    double at = 0;
    /// The value, the easing and the tangent, as JSON. The last two may be empty.
    std::string value;
    std::string easing = {};
    std::string tangent = {};
};

struct TrackText {
    /// As in `frame.x`.
    std::string name;
    /// By time.
    std::vector<KeyText> keys = {};

    /// The index of the first key that is not before a moment.
    [[nodiscard]] std::size_t firstFrom(double seconds) const;
    /// Null if there is none then.
    [[nodiscard]] const KeyText* keyAt(double seconds) const;
};

struct ElementText {
    /// `text` starts with the blanks before it on its line. Throws Error if it is not JSON.
    ElementText(std::string before, std::string text);

    /// What lies between the element before and this one, without the comma.
    std::string lead;
    std::string source;
    std::string name;
    double start = 0;
    double end = 0;
    bool isCurved = false;
    bool isMuted = false;
    bool isLocked = false;
    std::vector<TrackText> tracks;

    /// Null if there is none.
    [[nodiscard]] const TrackText* track(std::string_view called) const;
};

struct TimelineContents : Contents {
    struct Original {
        TextFile file;
        std::shared_ptr<const JsonText> head;
        std::vector<std::shared_ptr<const ElementText>> elements;
        /// What follows the last element in the list.
        std::string tail;
    };

    /// Throws Error.
    TimelineContents(const std::filesystem::path& path, std::string bytes);

    UnsavedFiles files() const override;

    void editHead(const std::function<void(JsonText&)>& edit);
    void editElement(std::size_t index, const std::function<void(JsonText&)>& edit);
    /// Replaces an element's tracks. Of two keys at one time, the later in the list stays. A track without
    /// keys is removed.
    void setTracks(std::size_t index, std::vector<TrackText> tracks);
    /// Adds an element at the end, under a unique name. Returns its index.
    std::size_t addElement(const std::string& source);

    std::shared_ptr<const Original> original;
    /// All but the elements.
    std::shared_ptr<const JsonText> head;
    std::vector<std::shared_ptr<const ElementText>> elements;
};

/// A time rounded as files store it.
[[nodiscard]] double roundedTime(double seconds);

} // namespace lapidary
