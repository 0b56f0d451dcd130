{# The condition that joins `other` to `moments` by student, semester and point. #}
{% macro on_moment(other) -%}
    on moments.student_id = {{ other }}.student_id
    and moments.semester_index = {{ other }}.semester_index
    and moments.point = {{ other }}.point
{%- endmacro %}
