#include "editor/Prompts.h"

#include "core/Error.h"
#include "core/Task.h"

namespace lapidary {

namespace {

QString sentence(const std::string& message)
{
    const QString text = QString::fromStdString(message);
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace

void Prompts::tell(const std::string& text, bool failed)
{
    (failed && !m_questions.empty() ? m_questionFault : m_message) = sentence(text);
    m_failed = failed && m_questions.empty();
}

void Prompts::answer(int index)
{
    const Question answered = m_questions.front();
    m_questions.erase(m_questions.begin());
    m_questionFault.clear();
    try {
        if (index >= 0 && index < std::ssize(answered.answers))
            answered.answers[index].second();
    } catch (const Cancelled&) {
        throw; // another question has taken its place
    } catch (const Error&) {
        m_questions.insert(m_questions.begin(), answered);
        throw;
    }
}

} // namespace lapidary
