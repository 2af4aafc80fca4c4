#include "core/Files.h"
#include "editor/Document.h"
#include "editor/RowMaps.h"
#include "editor/Workbench.h"

namespace lapidary {

void Workbench::run(const QString& key)
{
    Q_EMIT aboutToAct();
    if (m_work || !m_questions.empty() || m_stroking)
        return;
    m_message.clear();
    const auto command = std::ranges::find(m_panels.commands, key, keyOf);
    if (key.startsWith(u"Open/"))
        act([&] { open(m_workshop.folder / pathFromText(key.mid(key.indexOf(u'/') + 1).toStdString())); });
    else if (command != m_panels.commands.end() && command->enabled)
        act(command->run);
}

bool Workbench::press(int key, int modifiers)
{
    if (m_work && key == Qt::Key_Escape)
        cancelWork();
    if (m_stroking && key == Qt::Key_Escape && editor())
        act([this] { editor()->cancel(); });

    // Commands that never apply together may share a shortcut.
    const EditorCommand* command = nullptr;
    for (const EditorCommand& one : m_panels.commands) {
        if (hasShortcut(one, key, Qt::KeyboardModifiers(modifiers)) && !(command && command->enabled))
            command = &one;
    }
    if (command)
        run(keyOf(*command));
    return command != nullptr;
}

void Workbench::pick(const QString& list, int index, int button)
{
    Q_EMIT aboutToAct();
    const std::vector<ListRow>& rows = m_lists[list];
    m_message.clear();
    if (index >= 0 && index < std::ssize(rows) && button < std::ssize(rows[index].buttons) && !m_work)
        act(button < 0 ? rows[index].pick : rows[index].buttons[button].second);
}

void Workbench::drag(const QString& list, int from, int to, int landing)
{
    Q_EMIT aboutToAct();
    const std::vector<ListRow>& rows = m_lists[list];
    m_message.clear();
    if (std::min(from, to) >= 0 && std::max(from, to) < std::ssize(rows) && rows[from].drop && !m_work)
        act([drop = rows[from].drop, to, landing] {
            drop(static_cast<std::size_t>(to), static_cast<ListRow::Landing>(landing));
        });
}

void Workbench::pickSwatches(int first, int last)
{
    Q_EMIT aboutToAct();
    if (std::min(first, last) >= 0 && std::max(first, last) < std::ssize(m_panels.palette.swatches))
        act([pick = m_panels.palette.pick, first, last] { pick(first, last); });
}

void Workbench::dropSwatch(int index, const QPointF& at)
{
    if (m_panels.palette.drop && index >= 0 && index < std::ssize(m_panels.palette.swatches) &&
        QRectF({}, m_viewSize).contains(at))
        act([drop = m_panels.palette.drop, index, at] { drop(index, {at.x(), at.y()}); });
}

void Workbench::setField(const QString& form, int index, const QString& label, const QString& value)
{
    const Fields& fields = *fieldsOf(form);
    m_message.clear();
    m_questionFault.clear();
    if (index >= 0 && index < std::ssize(fields) && fields[index].label == label.toStdString() &&
        fields[index].set && !m_work)
        act([set = fields[index].set, text = value.toStdString()] { set(text); });
}

void Workbench::resetField(const QString& form, int index)
{
    Q_EMIT aboutToAct();
    if (const Fields& fields = *fieldsOf(form); index >= 0 && index < std::ssize(fields) && !m_work)
        act(fields[index].reset);
}

void Workbench::answer(int index)
{
    m_questionFault.clear();
    Q_EMIT aboutToAct();
    // What was just typed does not fit.
    if (m_questions.empty() || (index >= 0 && !m_questionFault.isEmpty()))
        return;
    const Question question = m_questions.front();
    m_questions.erase(m_questions.begin());
    m_questionFault.clear();
    act([&] {
        try {
            if (index >= 0 && index < std::ssize(question.answers))
                question.answers[index].second();
        } catch (const Cancelled&) {
            throw; // another question has taken its place
        } catch (const Error&) {
            m_questions.insert(m_questions.begin(), question);
            throw;
        }
    });
}

void Workbench::type(const QString& text)
{
    // The text pane shows some characters as plainer ones, so only what differs from that is taken over.
    QString shown = m_text;
    shown.replace(QChar::Nbsp, u' ')
        .replace(QChar::LineSeparator, u'\n')
        .replace(QChar::ParagraphSeparator, u'\n');
    const qsizetype head =
        std::mismatch(shown.cbegin(), shown.cend(), text.cbegin(), text.cend()).first - shown.cbegin();
    const qsizetype tail =
        std::mismatch(shown.crbegin(), shown.crend() - head, text.crbegin(), text.crend() - head).first -
        shown.crbegin();
    const QString typed = m_text.left(head) + text.mid(head, text.size() - head - tail) + m_text.right(tail);
    if (editor() && typed != m_text)
        act([&] { editor()->type((m_text = typed).toStdString()); });
}

QVariantList Workbench::complete(const QString& before) const
{
    QVariantList entries;
    if (!editor())
        return entries;
    for (const auto& [word, meaning] : editor()->complete(before.toStdString()))
        entries << QVariantMap{{QStringLiteral("title"), QString::fromStdString(word)},
                               {QStringLiteral("detail"), QString::fromStdString(meaning)}};
    return entries;
}

void Workbench::point(const Pointer& pointer)
{
    if (pointer.kind == Pointer::Kind::Press) {
        Q_EMIT aboutToAct();
        m_message.clear();
    }
    if (pointer.button == Pointer::Button::Left || pointer.kind == Pointer::Kind::Leave)
        m_stroking = pointer.kind == Pointer::Kind::Press;
    if (!editor() || m_work || !m_questions.empty())
        return;
    if (pointer.kind != Pointer::Kind::Move && pointer.kind != Pointer::Kind::Leave)
        return act([&] { editor()->point(pointer); });
    // A move changes only what is on the canvas.
    try {
        editor()->point(pointer);
        Q_EMIT viewChanged();
    } catch (const std::exception&) {
        act([] { throw; });
    }
}

void Workbench::steer(const Vec3& way)
{
    if (editor())
        editor()->steer(way);
    Q_EMIT viewChanged();
}

} // namespace lapidary
