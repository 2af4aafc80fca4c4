#pragma once

#include "editor/Rows.h"

#include <functional>

namespace lapidary {

/// A line of one of the tools' lists.
struct ToolRow {
    /// What colours its dot or its text. The first four are those of JournalEntry::Kind.
    enum class Tone : std::uint8_t { Steering, Action, Event, Phase, Plain, Changed, Fault, Heading };
    enum class Expander : std::uint8_t { None, Closed, Open };
    struct Button {
        const char* icon;
        const char* tip;
        std::function<void()> press;
        /// Whether the button always shows, and not only on hover.
        bool stays = false;
    };

    std::string text;
    std::string detail = {};
    /// Short columns before and after the text.
    std::string lead = {};
    std::vector<std::string> figures = {};
    int depth = 0;
    Tone tone = Tone::Plain;
    Expander twist = Expander::None;
    bool selected = false;
    bool dim = false;
    bool struck = false;
    /// The fraction of the row's width that a bar behind it fills.
    double bar = 0;
    std::function<void()> pick = {};
    std::vector<Button> buttons = {};
};

class ToolRows : public Rows {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The tools have them.")

public:
    void show(std::vector<ToolRow> rows);
    /// Clicks one of a row's buttons, or with -1 the row itself.
    Q_INVOKABLE void pick(int row, int button);

Q_SIGNALS:
    void picked();

private:
    std::vector<ToolRow> m_shown;
};

} // namespace lapidary
