#pragma once

#include "authoring/document/Panels.h"

#include <QString>

namespace lapidary {

/// What the editor says to the user: the line in the status bar, and the dialogs that wait for an answer.
class Prompts {
public:
    /// A failure while a dialog is open shows in that dialog.
    void tell(const std::string& text, bool failed = false);
    void clearMessage() { m_message.clear(); }
    [[nodiscard]] const QString& message() const { return m_message; }
    [[nodiscard]] bool hasFailed() const { return m_failed; }

    /// It waits for those before it.
    void ask(Question question) { m_questions.push_back(std::move(question)); }
    /// The dialog that is shown, or null.
    [[nodiscard]] const Question* question() const
    {
        return m_questions.empty() ? nullptr : &m_questions.front();
    }
    /// Closes the dialog with one of its answers, or with -1 cancels it. If that throws Error, the dialog
    /// stays.
    void answer(int index);
    void dismissAll() { m_questions.clear(); }
    /// Why what was typed into the dialog does not fit.
    [[nodiscard]] const QString& questionFault() const { return m_questionFault; }
    void clearQuestionFault() { m_questionFault.clear(); }

private:
    std::vector<Question> m_questions;
    QString m_questionFault;
    QString m_message;
    bool m_failed = false;
};

} // namespace lapidary
