pragma Singleton
import QtQuick

// Fills in texts that have several placeholders.
QtObject {
    // Replaces %1, %2 and so on in one pass. A chain of `arg` calls would also replace a "%2" inside the first value.
    function text(pattern: string, values: var): string {
        return pattern.replace(/%([1-9])/g, (placeholder, number) => values[number - 1] ?? placeholder);
    }
}
