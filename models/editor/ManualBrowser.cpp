#include "editor/ManualBrowser.h"

#include "core/Files.h"

#include <QDesktopServices>
#include <QTextBlock>
#include <QTextTable>

namespace lapidary {
namespace {

QUrl urlInManual(const std::filesystem::path& folder, const std::string& path)
{
    return QUrl::fromLocalFile(QString::fromStdString(pathText(folder / pathFromText(path))));
}

} // namespace

void ManualBrowser::show(const std::string& link)
{
    if (!m_manual)
        m_manual.emplace(m_folder);
    const std::string page = link.substr(0, link.find('#'));
    const std::vector<ManualBlock>* blocks = m_manual->page(page);
    if (!blocks) {
        QDesktopServices::openUrl(urlInManual(m_folder, page));
        return;
    }
    if (m_visited.empty() || m_visited.back() != link)
        m_visited.push_back(link);
    if (std::exchange(m_page, page) != page) {
        static constexpr std::array kinds{"heading", "prose", "snippet", "picture"};
        m_blocks.clear();
        for (const ManualBlock& block : *blocks)
            m_blocks << QVariantMap{
                {QStringLiteral("kind"), QLatin1String(kinds[static_cast<std::size_t>(block.kind)])},
                {QStringLiteral("text"), block.kind == ManualBlock::Kind::Picture
                                             ? urlInManual(m_folder, block.text).toString()
                                             : QString::fromStdString(block.text)},
                {QStringLiteral("label"), QString::fromStdString(block.label)},
                {QStringLiteral("level"), block.level}};
        Q_EMIT pageChanged();
    }
    const auto heading = std::ranges::find_if(*blocks, [&](const ManualBlock& block) {
        return block.kind == ManualBlock::Kind::Heading && page + '#' + block.label == link;
    });
    Q_EMIT revealed(heading == blocks->end() ? 0 : static_cast<int>(heading - blocks->begin()));
}

void ManualBrowser::follow(const QString& link)
{
    if (link.contains(u"://"))
        QDesktopServices::openUrl(QUrl(link));
    else
        show(resolveManualLink(m_page, link.toStdString()));
}

void ManualBrowser::goBack()
{
    if (!canGoBack())
        return;
    m_visited.pop_back();
    show(m_visited.back());
}

QVariantList ManualBrowser::search(const QString& words) const
{
    constexpr std::size_t mostMatches = 40;
    QVariantList matches;
    for (const ManualMatch& match :
         m_manual ? m_manual->search(words.toStdString(), mostMatches) : std::vector<ManualMatch>())
        matches << QVariantMap{{QStringLiteral("link"), QString::fromStdString(match.link)},
                               {QStringLiteral("heading"), QString::fromStdString(match.heading)},
                               {QStringLiteral("pageTitle"), QString::fromStdString(match.pageTitle)}};
    return matches;
}

void ManualBrowser::restyle(QQuickTextDocument* text, const QColor& links, const QColor& code,
                            const QColor& lines, int gap)
{
    QTextDocument& document = *text->textDocument();
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (!range.format.isAnchor() && !range.format.fontFixedPitch())
                continue;
            QTextCharFormat format = range.format;
            format.setForeground(format.isAnchor() ? links : code);
            format.clearProperty(QTextFormat::FontPointSize);
            format.setProperty(QTextFormat::FontPixelSize, document.defaultFont().pixelSize());
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(format);
        }
        QTextBlockFormat spacing;
        spacing.setLineHeight(120, QTextBlockFormat::ProportionalHeight);
        QTextCursor(block).mergeBlockFormat(spacing);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(gap);
            format.setCellSpacing(0);
            format.setBorder(1);
            format.setBorderBrush(lines);
            format.setTopMargin(gap);
            format.setBottomMargin(gap);
            table->setFormat(format);
        }
    }
    cursor.endEditBlock();
}

} // namespace lapidary
