#include "authoring/document/Editor.h"

#include "authoring/document/FileChanges.h"

namespace lapidary {

void Editor::batch(const std::string& name, const Callback& work)
{
    if (m_isBatching)
        return work();
    const Revision before = m_revision;
    m_isBatching = true;
    try {
        work();
    } catch (...) {
        m_isBatching = false;
        restore(before);
        throw;
    }
    m_isBatching = false;
    if (committed && m_revision != before)
        committed({name, before, m_revision});
}

std::string Editor::nameInGame() const
{
    const std::string relative =
        relativeText(std::filesystem::path(m_path).replace_extension(), m_context->folder);
    return relative.substr(relative.find('/') + 1);
}

} // namespace lapidary
