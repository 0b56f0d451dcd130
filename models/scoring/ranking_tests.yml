version: 2

# Semester 4038 is Fall 2019 and 4046 is Fall 2023. Their censuses are moments 8076 and 8092.
unit_tests:
  - name: the_best_baseline_ranks_when_it_beat_the_model
    model: int_ranking_method
    given:
      - input: ref('int_risks')
        format: csv
        rows: |
          model,is_backtested,risk_dropout
          combined,false,0.5
          logistic,false,0.5
          lowest_gpa_first,false,0.5
      - input: ref('measured_performance')
        format: csv
        rows: |
          model,population,outcome,semester_index,metric,value,leavers
          logistic,everyone,dropped_out,,roc_auc_vs_combined,0.01,100
          lowest_gpa_first,everyone,dropped_out,,roc_auc_vs_combined,0.02,100
    expect:
      format: csv
      rows: |
        ranked_by
        lowest_gpa_first

  - name: one_good_semester_or_a_few_dropouts_do_not_make_a_baseline_rank
    model: int_ranking_method
    given:
      - input: ref('int_risks')
        format: csv
        rows: |
          model,is_backtested,risk_dropout
          combined,false,0.5
          logistic,false,0.5
          lowest_gpa_first,false,0.5
      - input: ref('measured_performance')
        format: csv
        rows: |
          model,population,outcome,semester_index,metric,value,leavers
          logistic,everyone,dropped_out,,roc_auc_vs_combined,-0.01,100
          logistic,everyone,dropped_out,4038,roc_auc_vs_combined,0.05,100
          lowest_gpa_first,everyone,dropped_out,,roc_auc_vs_combined,0.01,99
          logistic,fall_freshmen,dropped_out,,roc_auc_vs_combined,0.05,100
    expect:
      format: csv
      rows: |
        ranked_by
        combined

  - name: a_baseline_that_cannot_score_everyone_now_does_not_rank
    model: int_ranking_method
    given:
      - input: ref('int_risks')
        format: csv
        rows: |
          model,is_backtested,risk_dropout
          combined,false,0.5
          logistic,false,0.5
          lowest_gpa_first,false,0.5
          logistic,false,
      - input: ref('measured_performance')
        format: csv
        rows: |
          model,population,outcome,semester_index,metric,value,leavers
          logistic,everyone,dropped_out,,roc_auc_vs_combined,0.01,100
    expect:
      format: csv
      rows: |
        ranked_by
        combined

  - name: tiers_follow_a_number_of_students
    model: int_ranks
    given:
      - input: ref('int_risks')
        format: csv
        rows: |
          student_id,semester_index,model,risk_dropout
          a,1,logistic,0.1
          b,1,logistic,0.9
          c,1,logistic,0.5
          d,1,logistic,0.4
          e,1,logistic,0.4
          f,1,logistic,0.8
          a,1,combined,1
      - input: ref('int_ranking_method')
        format: csv
        rows: |
          ranked_by
          logistic
      - input: source('loader', 'settings')
        format: csv
        rows: |
          advising_capacity
          1
    expect:
      format: csv
      rows: |
        student_id,risk_rank,risk_tier
        b,1,high
        f,2,medium
        c,3,medium
        d,4,low
        e,5,low
        a,6,low

  - name: tiers_follow_a_share_and_ties_share_a_tier
    model: int_ranks
    given:
      - input: ref('int_risks')
        format: csv
        rows: |
          student_id,semester_index,model,risk_dropout
          a,1,logistic,0.1
          b,1,logistic,0.9
          c,1,logistic,0.5
          d,1,logistic,0.4
          e,1,logistic,0.4
          f,1,logistic,0.8
          a,1,combined,1
      - input: ref('int_ranking_method')
        format: csv
        rows: |
          ranked_by
          logistic
      - input: source('loader', 'settings')
        format: csv
        rows: |
          advising_capacity
          0.67
    expect:
      format: csv
      rows: |
        student_id,risk_rank,risk_tier
        b,1,high
        f,2,high
        c,3,high
        d,4,high
        e,5,high
        a,6,medium

  - name: a_tie_far_larger_than_capacity_is_not_the_high_tier
    model: int_ranks
    given:
      - input: ref('int_risks')
        format: csv
        rows: |
          student_id,semester_index,model,risk_dropout
          a,1,combined,0.1
          b,1,combined,0.1
          c,1,combined,0.1
      - input: ref('int_ranking_method')
        rows: [{ranked_by: combined}]
      - input: source('loader', 'settings')
        rows: [{advising_capacity: 1}]
    expect:
      rows: [{risk_tier: medium}, {risk_tier: medium}, {risk_tier: medium}]
