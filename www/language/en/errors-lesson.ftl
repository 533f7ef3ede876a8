# Why a lesson was refused.

lesson-unknown-method = There is no method "{ $name }". The methods are { $known }.
lesson-too-large-to-count = Methods count boards up to { $limit }×{ $limit }, and this one is { $rows }×{ $cols }.
lesson-too-large-to-step = Lessons step through boards up to { $limit }×{ $limit }, and this one is { $rows }×{ $cols }.
lesson-unknown-language = There is no listing in "{ $name }". The languages are { $known }.
lesson-bad-switch = bySize and compression must be true or false.
